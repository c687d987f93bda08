#pragma once

#include "app/window/files/scene_files.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace carom {

class NoticeBar;

/// Notices when another program changes the scene's file. With no unsaved work the scene follows
/// the file, and otherwise the person is asked.
class SceneWatcher : public QObject {
    Q_OBJECT

public:
    SceneWatcher(Document& document, SceneFiles& files, NoticeBar& notice);

signals:
    void reloaded(const QString& message);

private:
    void watch();
    void look();
    void follow();

    Document& m_document;
    SceneFiles& m_files;
    NoticeBar& m_notice;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    bool m_isUntouched = false; // it counts as unsaved only because its file went or broke
    std::optional<std::pair<qint64, QDateTime>> m_lookedAt; // the file's size and time of change
};

} // namespace carom
