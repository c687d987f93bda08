#include "app/window/files/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace carom {

QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void noteRecentFile(const QString& path)
{
    constexpr qsizetype mostRecent = 10;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList recent = recentFiles();
    recent.removeAll(absolute);
    recent.prepend(absolute);
    QSettings().setValue("recentFiles", recent.mid(0, mostRecent));
}

void clearRecentFiles()
{
    QSettings().remove("recentFiles");
}

} // namespace carom
