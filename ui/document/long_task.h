#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace carom {

/// Takes the part done, 0 to 1, and returns false once the work should stop.
using ProgressReport = std::function<bool(double)>;

/// Runs `work` on another thread and waits for it. If it takes long enough to notice, a dialog
/// shows its progress and can cancel it. Returns false if it was cancelled.
bool runLongTask(QWidget& window, const QString& description,
                 const std::function<void(const ProgressReport&)>& work);

} // namespace carom
