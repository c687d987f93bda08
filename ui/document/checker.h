#pragma once

#include "core/checks/check.h"
#include "core/checks/settings_file.h"
#include "ui/document/document.h"

#include <QFutureWatcher>
#include <QTimer>

#include <atomic>

namespace carom {

/// Checks the document on another thread after each edit, while anyone is looking.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(Document& document);
    ~Checker() override;

    bool isActive() const { return m_active; }
    void setActive(bool active);
    /// The scene's own file, if it has one. Else settings belong to its level's file.
    void setScenePath(const QString& path);

    /// The last one finished, or null.
    const std::shared_ptr<const CheckResult>& result() const { return m_result; }
    /// Whether that is of the scene and settings as they are now.
    bool isCurrent() const { return m_result && m_resultRevision == m_revision; }
    bool isRunning() const { return m_running; }
    bool wasCancelled() const { return !m_running && !isCurrent() && m_jobRevision == m_revision; }
    double progress() const { return m_progress; }
    /// Until the next change.
    void cancel() { m_stopping = true; }

    /// Those of the settings file, under those changed here.
    CheckSettings settings() const;
    void changeSettings(const std::function<void(CheckSettings&)>& change);
    bool hasUnsavedSettings() const;
    /// Why the settings file could not be read; empty if it could.
    const QString& settingsProblem() const { return m_settingsProblem; }

    // These write the settings file, and return why they could not, or nothing.
    QString saveSettings();
    QString accept(const Finding& finding, const QString& reason);
    QString withdraw(const Finding& finding);

signals:
    void changed();

private:
    /// The file and level whose entry in the settings file applies.
    std::pair<QString, QString> subject() const;
    QString changeFile(const std::function<void(SettingsFile&, const QString& key)>& change);
    /// With what a scene that has no file adds to its level: layers, spawns and goals.
    CheckSettings settingsToSave() const;
    void noteEdit();
    void readSettings();
    void invalidate();
    void start();
    void finish();

    Document& m_document;
    QString m_scenePath;
    bool m_hadLevel = false;
    CheckSettings m_saved;
    std::optional<CheckSettings> m_changed; // all but the accepted findings
    QString m_settingsProblem;
    std::shared_ptr<const CheckResult> m_result;
    quint64 m_revision = 1;
    quint64 m_resultRevision = 0;
    quint64 m_jobRevision = 0;
    bool m_active = false;
    bool m_running = false;
    QTimer m_pause;
    QFutureWatcher<void> m_job;
    std::shared_ptr<const CheckResult> m_outcome; // the job's until it is finished
    std::atomic<double> m_progress = 0;
    std::atomic_bool m_stopping = false;
};

} // namespace carom
