#include "ui/document/checker.h"

#include "core/model/linked_level.h"

#include <QtConcurrentRun>

namespace carom {

Checker::Checker(Document& document) : m_document(document)
{
    // A held arrow key is many edits, and only the last is worth checking.
    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &Checker::start);
    connect(&m_job, &QFutureWatcherBase::finished, this, &Checker::finish);
    connect(&document, &Document::edited, this, &Checker::invalidate);
    connect(&document, &Document::wasReset, this, [this] {
        m_result.reset();
        m_changed.reset();
    });
}

Checker::~Checker()
{
    cancel();
    m_job.waitForFinished();
}

void Checker::setActive(bool active)
{
    m_active = active;
    if (active)
        m_pause.start();
    else
        cancel();
    // A cancelled check is worth another try when someone looks again.
    if (!isCurrent())
        ++m_revision;
}

void Checker::setScenePath(const QString& path)
{
    m_scenePath = path;
    invalidate();
}

CheckSettings Checker::settings() const
{
    CheckSettings settings = m_changed.value_or(m_saved);
    settings.accepted = m_saved.accepted;
    return settings;
}

void Checker::changeSettings(const std::function<void(CheckSettings&)>& change)
{
    CheckSettings wanted = settings();
    change(wanted);
    if (wanted == settings())
        return;
    m_changed = wanted;
    invalidate();
}

QString Checker::saveSettings()
{
    const CheckSettings wanted = settings();
    QString problem = changeFile([&](SettingsFile& file, const QString& key) {
        // Only what differs, so that the rest goes on following the shared settings.
        CheckSettings& own = file.files[key];
        const auto keep = [&](auto member) {
            if (wanted.*member != m_saved.*member)
                own.*member = wanted.*member;
        };
        std::apply([&](auto... members) { (keep(members), ...); },
                   std::tuple(&CheckSettings::radius, &CheckSettings::sealed,
                              &CheckSettings::edgeIsWall, &CheckSettings::speed, &CheckSettings::hz,
                              &CheckSettings::engine, &CheckSettings::pixelsPerMetre));
        const Scene& scene = m_document.settled();
        if (m_scenePath.isEmpty())
            own.solid = linkOf(scene.object(scene.levels().front())).solid;
    });
    if (problem.isEmpty())
        m_changed.reset();
    emit changed();
    return problem;
}

QString Checker::accept(const Finding& finding, const QString& reason)
{
    return changeFile(
        [&](SettingsFile& file, const QString& key) { file.accept(key, finding, reason); });
}

QString Checker::withdraw(const Finding& finding)
{
    return changeFile(
        [&](SettingsFile& file, const QString& key) { file.withdraw(key, finding.id); });
}

std::pair<QString, QString> Checker::subject() const
{
    const Scene& scene = m_document.settled();
    if (!m_scenePath.isEmpty() || scene.levels().isEmpty())
        return {m_scenePath, {}};
    const LinkedLevel& level = *scene.value(scene.levels().front()).level();
    if (level.link().file.startsWith(u':'))
        return {};
    const LevelSource& source = level.level().source;
    return {level.link().file, source.levels.size() > 1 ? source.level : QString()};
}

/// Read afresh first, since others may have changed it.
QString Checker::changeFile(const std::function<void(SettingsFile&, const QString&)>& change)
{
    const auto [path, level] = subject();
    if (path.isEmpty())
        return tr("Save the scene first: this is kept in a file beside it.");
    auto file = loadSettings(settingsPathFor(path));
    if (!file)
        return file.error().message();
    change(*file, file->keyFor(path, level));
    if (const auto error = carom::saveSettings(*file))
        return error->message();
    readSettings();
    invalidate();
    return {};
}

void Checker::readSettings()
{
    m_saved = {};
    m_settingsProblem.clear();
    const auto [path, level] = subject();
    if (path.isEmpty())
        return;
    if (const auto file = loadSettings(settingsPathFor(path)))
        m_saved = file->settingsFor(path, level);
    else
        m_settingsProblem = file.error().message();
}

void Checker::invalidate()
{
    ++m_revision;
    cancel();
    if (m_active)
        m_pause.start();
    emit changed();
}

void Checker::start()
{
    if (!m_active || m_running || m_jobRevision == m_revision)
        return;
    readSettings();
    m_jobRevision = m_revision;
    m_running = true;
    m_stopping = false;
    m_progress = 0;
    m_job.setFuture(QtConcurrent::run([this, scene = m_document.settled(), wanted = settings()] {
        const auto report = [this](double part) {
            m_progress = part;
            return !m_stopping;
        };
        return std::make_shared<const CheckResult>(checkScene(scene, wanted, {report, true}));
    }));
    emit changed();
}

void Checker::finish()
{
    m_running = false;
    if (m_jobRevision != m_revision) {
        start();
    } else if (m_job.result()->complete) {
        m_result = m_job.result();
        m_resultRevision = m_revision;
    }
    emit changed();
}

} // namespace carom
