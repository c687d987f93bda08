#pragma once

#include "core/io/scene/scene_file.h"
#include "ui/document/document.h"
#include "ui/document/long_task.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

#include <atomic>

namespace carom {

/// Keeps the document's levels in step with their files and their links, reading on another
/// thread. While a level cannot be read, the last good one stays.
class LevelWatcher : public QObject {
    Q_OBJECT

public:
    explicit LevelWatcher(Document& document);
    ~LevelWatcher() override;

    /// How the window reads levels.
    static LevelOptions options(const ProgressReport& progress)
    {
        LevelOptions options{.withArt = true, .mayBeEmpty = true};
        options.progress = progress;
        return options;
    }

    bool isReading() const { return m_reading.has_value(); }
    /// From 0 to 1, while reading.
    double progress() const { return m_progress; }
    /// Gives up the reading, until the files or the link change again.
    void cancel() { m_cancelled = true; }
    /// Why the level shown is not the one asked for; empty if it is.
    QString problem(Key level) const;

signals:
    void stateChanged();
    void failed(const QString& message);

private:
    struct Attempt {
        Key key;
        LevelLink link;
        LinkedLevel::Time time;
        QString problem;
    };

    void watchFiles();
    void noteFileEvent();
    QString fileStates() const;
    bool isCurrent(const LevelLink& wanted, const LevelLink& tried, LinkedLevel::Time time) const;
    void readNextStale();
    void finishReading();

    Document& m_document;
    QStringList m_files;
    QString m_fileStates;
    LinkedLevel::Time m_lastChange;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QHash<Key, Attempt> m_failures;
    std::optional<Attempt> m_reading;
    QFutureWatcher<void> m_job;
    std::optional<Result<LevelRef, FileError>> m_outcome; // the job's until it is finished
    std::atomic<double> m_progress = 0;
    std::atomic_bool m_cancelled = false;
};

} // namespace carom
