#pragma once

#include "app/window/files/scene_files.h"
#include "ui/document/long_task.h"

#include <QDateTime>
#include <QLockFile>

namespace carom {

/// Unsaved work, kept where the next start will find it. Each is held by one process at a time,
/// and outlives it unless it is removed.
class RecoveryCopy {
    Q_DECLARE_TR_FUNCTIONS(RecoveryCopy)

public:
    struct Label {
        Origin origin;
        QString name;
    };

    /// A new one, with nothing in it yet.
    RecoveryCopy();
    explicit RecoveryCopy(const QString& stem);

    /// Those that no running Carom holds, the latest first.
    static std::vector<std::shared_ptr<RecoveryCopy>> abandoned();

    std::optional<FileError> write(const Scene& scene, const Label& label,
                                   const ProgressReport& progress);
    void remove();

    /// An ordinary scene file.
    QString scenePath() const { return m_stem + ".carom"; }
    Label label() const;
    QDateTime writtenAt() const;

private:
    QString labelPath() const { return m_stem + ".json"; }

    QString m_stem;
    QLockFile m_lock;
};

} // namespace carom
