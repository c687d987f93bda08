#pragma once

class QMainWindow;

namespace carom {

/// Every key of the menus, and the gestures of the canvas, in a window that can stay open.
void showShortcutSheet(QMainWindow& window);

} // namespace carom
