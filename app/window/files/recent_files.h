#pragma once

#include <QStringList>

namespace carom {

/// The latest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);
void clearRecentFiles();

} // namespace carom
