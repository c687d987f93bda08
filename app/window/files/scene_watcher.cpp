#include "app/window/files/scene_watcher.h"

#include "ui/document/long_task.h"
#include "ui/panels/notice_bar.h"

#include <QApplication>
#include <QFileInfo>

namespace carom {
namespace {

std::pair<qint64, QDateTime> stateOf(const QString& path)
{
    const QFileInfo file(path);
    return {file.size(), file.metadataChangeTime()};
}

} // namespace

SceneWatcher::SceneWatcher(Document& document, SceneFiles& files, NoticeBar& notice)
    : QObject(&notice), m_document(document), m_files(files), m_notice(notice)
{
    // An editor's save is several events, and the file is whole only after the last.
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    connect(&m_settling, &QTimer::timeout, this, &SceneWatcher::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settling.isActive())
            m_settling.start();
    });
    connect(&document.history(), &QUndoStack::indexChanged, this,
            [this] { m_isUntouched = false; });
    connect(&files, &SceneFiles::originChanged, this, [this] {
        m_notice.hide();
        m_isUntouched = false;
        m_lookedAt = stateOf(m_files.path());
        watch();
    });
}

/// The folder is watched too, since a save by renaming replaces the file that was watched.
void SceneWatcher::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!m_files.path().isEmpty())
        m_watcher.addPaths({m_files.path(), QFileInfo(m_files.path()).path()});
}

void SceneWatcher::look()
{
    if (isLongTaskRunning() || m_document.isPreviewing() || QApplication::activeModalWidget() ||
        QApplication::activePopupWidget()) {
        m_settling.start();
        return;
    }
    watch();
    const QString path = m_files.path();
    if (path.isEmpty() || std::exchange(m_lookedAt, stateOf(path)) == m_lookedAt)
        return;
    const auto now = resultOfLongTask(
        tr("Reading %1…").arg(m_files.shownName()),
        [path](const ProgressReport& /*progress*/) { return fingerprintOf(path); },
        Cancelling::Abandons);
    if (!now)
        return;
    QUndoStack& history = m_document.history();
    if (*now == m_files.origin().fingerprint) {
        m_notice.hide();
        if (m_isUntouched)
            history.setClean();
        return;
    }
    // The window now holds the only copy of what it shows.
    const bool wasUntouched = m_isUntouched || (history.isClean() && !history.canRedo());
    history.resetClean();
    m_isUntouched = wasUntouched;
    if (now->isEmpty()) {
        m_notice.ask(tr("“%1” was deleted or moved by another program.").arg(m_files.shownName()),
                     {{tr("Save It Again"), [this] { m_files.save(); }}, {tr("Dismiss")}});
    } else if (m_isUntouched) {
        follow();
    } else {
        m_notice.ask(tr("“%1” was changed by another program. Reloading it can be undone.")
                         .arg(m_files.shownName()),
                     {{tr("Reload"), [this] { follow(); }}, {tr("Keep Mine")}});
    }
}

void SceneWatcher::follow()
{
    const QByteArray before = m_files.origin().fingerprint;
    if (const auto error = m_files.reload())
        m_notice.ask(tr("The file has changed, but cannot be read. %1").arg(error->message()),
                     {{tr("Dismiss")}});
    else if (m_files.origin().fingerprint != before)
        emit reloaded(tr("Reloaded “%1”, which another program changed. Undo brings yours back.")
                          .arg(m_files.shownName()));
}

} // namespace carom
