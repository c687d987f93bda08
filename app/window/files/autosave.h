#pragma once

#include "app/window/files/recovery_copy.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

#include <atomic>

namespace carom {

class NoticeBar;

/// Keeps a recovery copy for as long as there is unsaved work, and offers those that a killed
/// Carom left. It never writes to the person's own file.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, SceneFiles& files, NoticeBar& notice);
    ~Autosave() override;

    /// Returns false if there is nothing to offer.
    bool offerRecovery();
    /// The work is saved, or is not wanted.
    void forget();

private:
    void noteChange();
    void write();
    void finishWriting();
    void offerNext();
    void recover();

    Document& m_document;
    SceneFiles& m_files;
    NoticeBar& m_notice;
    std::shared_ptr<RecoveryCopy> m_copy = std::make_shared<RecoveryCopy>();
    std::vector<std::shared_ptr<RecoveryCopy>> m_offered;
    QTimer m_pause;
    QElapsedTimer m_clock;
    QFutureWatcher<std::optional<FileError>> m_job;
    std::atomic_bool m_stopping = false;
    bool m_outOfDate = false;
    bool m_warned = false;
};

} // namespace carom
