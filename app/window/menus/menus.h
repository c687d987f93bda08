#pragma once

namespace carom {

class MainWindow;

/// The menu bar, with every action and its keys, and the canvas's context menu.
void addMenus(MainWindow& window);

} // namespace carom
