#include "ui/document/level_watcher.h"

#include <QDateTime>
#include <QFileInfo>
#include <QtConcurrentRun>

namespace carom {

LevelWatcher::LevelWatcher(Document& document) : m_document(document)
{
    // An editor's save is several events, and the file is whole only after the last.
    m_settling.setSingleShot(true);
    m_settling.setInterval(120);
    connect(&m_settling, &QTimer::timeout, this, &LevelWatcher::noteFileEvent);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settling.isActive())
            m_settling.start();
    });
    connect(&m_job, &QFutureWatcherBase::finished, this, &LevelWatcher::finishReading);
    connect(&document, &Document::wasReset, this, [this] {
        m_failures.clear();
        if (m_reading)
            m_reading->link = {};
    });
    connect(&document, &Document::edited, this, [this] {
        watchFiles();
        readNextStale();
    });
}

LevelWatcher::~LevelWatcher()
{
    cancel();
    m_job.waitForFinished();
}

QString LevelWatcher::problem(Key level) const
{
    const auto failure = m_failures.constFind(level);
    const bool applies =
        failure != m_failures.cend() && failure->link == linkOf(m_document.settled().object(level));
    return applies ? failure->problem : QString();
}

/// Folders are watched too, since a save by renaming replaces the file that was watched.
void LevelWatcher::watchFiles()
{
    const Scene& scene = m_document.settled();
    QStringList files;
    for (const Key key : scene.levels())
        files += scene.value(key).level()->level().source.files;
    files.removeIf([](const QString& file) { return file.startsWith(u':'); });
    if (files != m_files) {
        m_files = files;
        m_fileStates = fileStates();
    }

    QSet<QString> wanted(files.begin(), files.end());
    for (const QString& file : std::as_const(files))
        wanted.insert(QFileInfo(file).path());
    for (const QStringList watched = m_watcher.files() + m_watcher.directories();
         const QString& path : watched)
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    for (const QString& path : std::as_const(wanted))
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
}

void LevelWatcher::noteFileEvent()
{
    watchFiles();
    // After a failure, any new file may be the one that was missing.
    const QString states = fileStates();
    if (std::exchange(m_fileStates, states) != states || !m_failures.isEmpty())
        m_lastChange = std::chrono::steady_clock::now();
    readNextStale();
}

QString LevelWatcher::fileStates() const
{
    QString states;
    for (const QString& file : m_files) {
        const QFileInfo info(file);
        states += QString("%1 %2 %3\n")
                      .arg(info.size())
                      .arg(info.lastModified().toMSecsSinceEpoch())
                      .arg(info.metadataChangeTime().toMSecsSinceEpoch());
    }
    return states;
}

bool LevelWatcher::isCurrent(const LevelLink& wanted, const LevelLink& tried,
                             LinkedLevel::Time time) const
{
    return wanted == tried && time >= m_lastChange;
}

void LevelWatcher::readNextStale()
{
    const Scene& scene = m_document.settled();
    if (m_reading) {
        if (!scene.levels().contains(m_reading->key) ||
            !isCurrent(linkOf(scene.object(m_reading->key)), m_reading->link, m_reading->time))
            cancel();
        return;
    }
    for (const Key key : scene.levels()) {
        const LevelLink link = linkOf(scene.object(key));
        const LinkedLevel& shown = *scene.value(key).level();
        const auto failure = m_failures.constFind(key);
        if (isCurrent(link, shown.link(), shown.readAt()) ||
            (failure != m_failures.cend() && isCurrent(link, failure->link, failure->time)))
            continue;

        m_reading = {key, link, std::chrono::steady_clock::now()};
        m_cancelled = false;
        m_progress = 0;
        const LevelOptions reading = options([this](double part) {
            m_progress = part;
            return !m_cancelled;
        });
        m_job.setFuture(QtConcurrent::run(&backgroundPool(), [this, link, reading] {
            m_outcome = readLinkedLevel(link, reading);
        }));
        break;
    }
    emit stateChanged();
}

void LevelWatcher::finishReading()
{
    if (isLongTaskRunning()) {
        QTimer::singleShot(m_settling.interval(), this, &LevelWatcher::finishReading);
        return;
    }
    Attempt attempt = *std::exchange(m_reading, std::nullopt);
    const auto outcome = *std::exchange(m_outcome, std::nullopt);
    const Scene& scene = m_document.settled();
    if (scene.levels().contains(attempt.key) &&
        isCurrent(linkOf(scene.object(attempt.key)), attempt.link, attempt.time)) {
        if (outcome) {
            m_failures.remove(attempt.key);
            Object object = scene.object(attempt.key);
            setLevel(object, *outcome);
            m_document.refresh({{{attempt.key, std::move(object)}}});
            return;
        }
        attempt.problem = outcome.error().message();
        m_failures.insert(attempt.key, attempt);
        emit failed(attempt.problem);
    }
    readNextStale();
}

} // namespace carom
