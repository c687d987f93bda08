#include "ui/document/checker.h"

#include "core/checks/file_checks.h"
#include "core/model/linked_level.h"
#include "core/model/object_type.h"
#include "ui/document/long_task.h"

#include <QtConcurrentRun>

namespace carom {
namespace {

using Role = LevelSource::Marker::Role;

std::vector<Vec2> placedMarkers(const Scene& scene, Role role)
{
    std::vector<Vec2> places;
    const ObjectType* marker = findType("marker");
    for (const Key key : scene.nonWalls())
        if (const Object& object = scene.object(key);
            object.type == marker && scene.value(key).as<Vec2>() &&
            object.fields[*object.fieldOf(FieldKind::Choice)] == Field(Choice{int(role)}))
            places.push_back(scene.value(key).center());
    return places;
}

/// Saved markers replace a level's own, which would then no longer follow its file.
bool levelHasOwn(const Scene& scene, Role role)
{
    const LevelSource& source = scene.value(scene.levels().front()).level()->level().source;
    return std::ranges::count(source.markers, role, &LevelSource::Marker::role) > 0;
}

constexpr std::array markerSettings{std::pair(Role::Spawn, &CheckSettings::spawns),
                                    std::pair(Role::Goal, &CheckSettings::goals)};

} // namespace

Checker::Checker(Document& document) : m_document(document)
{
    // A held arrow key is many edits, and only the last is worth checking.
    m_pause.setSingleShot(true);
    m_pause.setInterval(60);
    connect(&m_pause, &QTimer::timeout, this, &Checker::start);
    connect(&m_job, &QFutureWatcherBase::finished, this, &Checker::finish);
    connect(&document, &Document::edited, this, &Checker::noteEdit);
    connect(&document, &Document::wasReset, this, [this] {
        std::shared_ptr<const CheckResult> last = std::move(m_result);
        m_changed.reset();
        m_saved = {};
        m_hadLevel = false;
        emit changed();
        discard(std::move(last));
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
    // Saving under a new name does not change how the scene is checked.
    if (path != m_scenePath && settings() != CheckSettings())
        m_changed = settings();
    m_scenePath = path;
    invalidate();
}

CheckSettings Checker::settings() const
{
    CheckSettings settings = m_changed.value_or(m_saved);
    settings.accepted = m_saved.accepted;
    // What was saved from the scene's markers must not overrule them once they move.
    for (const auto& [role, member] : markerSettings)
        if (m_scenePath.isEmpty() && m_hadLevel &&
            !placedMarkers(m_document.settled(), role).empty())
            (settings.*member).clear();
    return settings;
}

CheckSettings Checker::settingsToSave() const
{
    CheckSettings wanted = settings();
    const Scene& scene = m_document.settled();
    if (!m_scenePath.isEmpty() || scene.levels().isEmpty())
        return wanted;
    wanted.solid = linkOf(scene.object(scene.levels().front())).solid;
    for (const auto& [role, member] : markerSettings) {
        const std::vector<Vec2> placed = placedMarkers(scene, role);
        wanted.*member = placed.empty() || levelHasOwn(scene, role) ? m_saved.*member : placed;
    }
    return wanted;
}

bool Checker::hasUnsavedSettings() const
{
    return settingsToSave() != m_saved;
}

void Checker::noteEdit()
{
    // A level that is made editable takes its settings and its player's size away with it.
    const bool hasLevel = !m_document.settled().levels().isEmpty();
    if (std::exchange(m_hadLevel, hasLevel) && !hasLevel) {
        m_changed = settings();
        if (m_result && m_result->radius && m_result->radius->from != CheckRadius::From::Ball)
            m_changed->radius = m_result->radius->value;
    }
    invalidate();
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
    const CheckSettings wanted = settingsToSave();
    QString problem = changeFile([&](SettingsFile& file, const QString& key) {
        // Only what differs, so that the rest goes on following the shared settings.
        const auto keep = [&](const QString& where, auto member) {
            if (wanted.*member != m_saved.*member)
                file.files[where].*member = wanted.*member;
        };
        // The player is the same in every level of a file, unless one already says otherwise.
        const auto keepForFile = [&, whole = file.keyFor(subject().first)](auto member) {
            const auto own = file.files.find(key);
            keep(own != file.files.end() && own->second.*member ? key : whole, member);
        };
        std::apply([&](auto... members) { (keepForFile(members), ...); },
                   std::tuple(&CheckSettings::radius, &CheckSettings::sealed,
                              &CheckSettings::edgeIsWall, &CheckSettings::speed, &CheckSettings::hz,
                              &CheckSettings::engine, &CheckSettings::pixelsPerMetre));
        keep(key, &CheckSettings::solid);
        keep(key, &CheckSettings::spawns);
        keep(key, &CheckSettings::goals);
    });
    if (problem.isEmpty())
        m_changed.reset();
    emit changed();
    const Scene& scene = m_document.settled();
    if (problem.isEmpty() && m_scenePath.isEmpty() &&
        std::ranges::any_of(markerSettings, [&scene](const auto& setting) {
            return levelHasOwn(scene, setting.first) &&
                   !placedMarkers(scene, setting.first).empty();
        }))
        return tr("Saved without your markers, since the level has its own. Save the scene to keep "
                  "them.");
    return problem;
}

QString Checker::accept(const Finding& finding, const QString& reason)
{
    return changeFile(
        [&](SettingsFile& file, const QString& key) { file.accept(key, finding, reason); });
}

QString Checker::withdraw(const Finding& finding)
{
    if (!m_scenePath.isEmpty() &&
        std::ranges::count(acceptedInLevels(m_document.settled()), finding.id, &Acceptance::id) > 0)
        return tr(
            "That was accepted for the level itself. Open the level's own file to withdraw it.");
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
    return {level.link().file, nameAmongLevels(scene, scene.levels().front())};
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
    if (!m_scenePath.isEmpty())
        m_saved = m_saved.overriddenBy({.accepted = acceptedInLevels(m_document.settled())});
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
    m_job.setFuture(QtConcurrent::run(&backgroundPool(), [this, scene = m_document.settled(),
                                                          wanted = settings()] {
        const auto report = [this](double part) {
            m_progress = part;
            return !m_stopping;
        };
        m_outcome = std::make_shared<const CheckResult>(checkScene(scene, wanted, {report, true}));
    }));
    emit changed();
}

void Checker::finish()
{
    m_running = false;
    std::shared_ptr<const CheckResult> spare = std::move(m_outcome);
    if (m_jobRevision != m_revision) {
        start();
    } else if (spare->complete) {
        std::swap(m_result, spare);
        m_resultRevision = m_revision;
    }
    emit changed();
    discard(std::move(spare));
}

} // namespace carom
