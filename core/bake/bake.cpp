#include "core/bake/bake.h"

#include "core/bake/shaping.h"
#include "core/checks/check.h"
#include "core/checks/subject/cast.h"
#include "core/io/save_file.h"
#include "core/io/scene/scene_file.h"
#include "core/model/explain/numbers.h"
#include "core/model/scene_level.h"

namespace carom {
namespace bake {
namespace {

using Role = LevelSource::Marker::Role;

/// The two-way walls, then the one-way ones. Those merge only with others of the same height,
/// since in a stack of platforms each top is a floor.
std::vector<std::shared_ptr<const Level>> groupsOf(const LevelSource& source, Pace& pace)
{
    constexpr double twoWay = -std::numeric_limits<double>::infinity();
    constexpr double thin = std::numeric_limits<double>::infinity();
    std::map<double, LevelSource> byTop{{twoWay, {.layers = source.layers, .parts = source.parts}}};
    for (const Placement& placement : source.placements) {
        const LevelSource::Part& part = source.parts[placement.index];
        if (!part.oneWay) {
            byTop[twoWay].placements.push_back(placement);
            continue;
        }
        for (const Shape& shape : part.shapes) {
            const bool isSolid = std::holds_alternative<Polygon>(shape);
            LevelSource& group =
                byTop[isSolid ? boundsOf(shape).min().y() + placement.offset.y() : thin];
            group.layers.resize(1);
            group.placements.push_back({placement.offset, std::uint32_t(group.parts.size())});
            LevelSource::Part& own = group.parts.emplace_back(part);
            own.shapes = {shape};
            own.layer = 0;
        }
    }
    std::vector<std::shared_ptr<const Level>> groups;
    groups.reserve(byTop.size());
    for (auto& [top, group] : byTop)
        groups.push_back(unlessCancelled(makeLevel(std::move(group), pace.reporter())));
    return groups;
}

class Baking {
public:
    Baking(const Scene& scene, const QString& extension, const BakeOptions& options)
        : m_scene(scene), m_options(options), m_pace(options.progress),
          m_isScene(extension == "carom")
    {
        const bool isGodot = extension == "tscn";
        const Engine* engine = isGodot && !options.engine ? findEngine("godot") : options.engine;
        if (engine) {
            m_target.engine = *engine;
            m_target.metre =
                unitsPerMetre(*engine, options.pixelsPerMetre, !scene.levels().empty());
        }
        m_target.engine.decomposes = m_target.engine.decomposes || isGodot;
        m_target.chains = options.chains;
        m_target.holdsHoles = m_target.holdsEndlessLines = m_isScene;
        m_target.holdsFloats = m_target.engine.decomposes;
        m_target.flips = !m_isScene && scene.settings().yAxis == YAxis::Up;
        m_target.isYDown = !m_isScene || scene.settings().yAxis == YAxis::Down;
        m_baked.settings = scene.settings();
        m_baked.settings.yAxis = m_target.isYDown ? YAxis::Down : YAxis::Up;
    }

    /// Gives the cause of a failure.
    std::optional<QString> run()
    try {
        m_pace.startStage(0.3);
        const auto level = unlessCancelled(levelOf(m_scene, m_pace.reporter()));
        const LevelSource& source = level->source;
        m_baked.tileSize = source.tileSize;
        if (!m_target.flips)
            m_baked.page = source.page;
        addCast(*level);

        const bool hasOneWay = std::ranges::any_of(source.parts, &LevelSource::Part::oneWay);
        m_pace.startStage(0.4);
        const auto groups = hasOneWay && !m_isScene ? groupsOf(source, m_pace) : std::vector{level};
        m_pace.startStage(0.7);
        if (auto failure = addWalls(groups))
            return failure;
        if (m_baked.walls.empty())
            return Text::tr("there are no walls to bake");
        if (hasOneWay && m_isScene)
            m_summary.notes << Text::tr("A scene has no one-way walls, so they block both ways.");
        for (const Key key : m_scene.levels())
            if (const LinkedLevel* linked = m_scene.value(key).level())
                for (const QString& skipped : linked->level().source.unsupported)
                    m_summary.notes << Text::tr("Not read from the level: %1").arg(skipped);
        m_pace.startStage(1);
        if (m_options.engine)
            noteEngineLimits();
        m_pace.startStage(1);
        return std::nullopt;
    } catch (const Cancelled&) {
        return Text::tr("baking was cancelled");
    }

    const BakedLevel& baked() const { return m_baked; }
    const BakeSummary& summary() const { return m_summary; }

private:
    void addCast(const Level& level)
    {
        const checks::Cast cast(m_scene, level, {});
        const auto add = [&](const checks::Spot& spot, Role role) {
            const Vec2 at(spot.at.x(), m_target.flips ? -spot.at.y() : spot.at.y());
            if (role == Role::Spawn)
                m_target.spawns.push_back(at);
            if (m_isScene && spot.ownRadius)
                return;
            m_baked.markers.push_back({spot.name, role, at});
            if (role == Role::Spawn && cast.radius && !cast.radius->isGuess())
                m_baked.markers.back().size = Vec2::Constant(2 * cast.radius->value);
        };
        for (const checks::Spot& spawn : cast.spawns)
            add(spawn, Role::Spawn);
        for (const checks::Spot& goal : cast.goals)
            add(goal, Role::Goal);
        for (const Key key : m_scene.nonWalls()) {
            if (const Ball* ball = m_scene.value(key).as<Ball>(); ball && m_isScene) {
                Object& copy = m_baked.balls.emplace_back(m_scene.object(key));
                copy.set(*copy.fieldOf(FieldKind::Position), ball->center);
                copy.set(*copy.fieldOf(FieldKind::Velocity), ball->velocity);
            }
        }
    }

    std::optional<QString> addWalls(std::span<const std::shared_ptr<const Level>> groups)
    {
        std::size_t welded = 0;
        std::size_t endless = 0;
        for (const auto& group : groups) {
            const auto shaped = shapedFor(m_target, *group, m_pace);
            if (!shaped)
                return shaped.error();
            welded += shaped->weldedCorners;
            endless += shaped->endlessLines;
            for (const Shape& wall : shaped->walls) {
                m_baked.walls.push_back({wall, group != groups.front()});
                forEachEdge(wall, [&](const Straight&) { ++m_summary.segments; });
            }
        }
        m_summary.shapes = m_baked.walls.size();
        if (welded > 0)
            m_summary.notes << Text::tr("Corners too close together for %1 were removed: %2.")
                                   .arg(m_target.engine.title, QString::number(welded));
        if (endless > 0)
            m_summary.notes
                << Text::tr("Rays and lines have no end, and were left out: %1.").arg(endless);
        return std::nullopt;
    }

    void noteEngineLimits()
    {
        CheckSettings settings{
            .engine = m_options.engine, .pixelsPerMetre = m_target.metre, .skip = checkNames()};
        settings.skip.removeAll("engine-limit");
        const CheckResult result = checkScene(sceneOf(m_baked), settings, {m_pace.reporter()});
        if (!result.complete)
            throw Cancelled();
        if (result.findings.empty())
            return;
        const Finding& first = result.findings.front();
        m_summary.notes << Text::tr("Limits of %1 that are still broken: %2. The first is \"%3\", "
                                    "at %4; `carom check --engine %5` lists them.")
                               .arg(m_options.engine->title,
                                    QString::number(result.findings.size()), first.rule,
                                    formatPair(first.at), m_options.engine->name);
    }

    const Scene& m_scene;
    const BakeOptions& m_options;
    Pace m_pace;
    bool m_isScene;
    Target m_target;
    BakedLevel m_baked;
    BakeSummary m_summary;
};

} // namespace
} // namespace bake

QStringList bakeExtensions()
{
    return {"carom", "tmx", "tscn"};
}

Result<BakeSummary, FileError> bakeScene(const Scene& scene, const QString& path,
                                         const BakeOptions& options)
{
    using bake::Text;
    const QString extension = QFileInfo(path).suffix().toLower();
    if (!bakeExtensions().contains(extension))
        return FileError{
            path,
            {},
            Text::tr("a baked level's name ends in .%1").arg(bakeExtensions().join(", ."))};
    if (isAmongFiles(path, levelFilesOf(scene) << options.scenePath))
        return FileError{
            path, {}, Text::tr("is one of the files that are being baked; choose a new name")};

    bake::Baking baking(scene, extension, options);
    if (const auto failure = baking.run())
        return FileError{path, {}, Text::tr("was not written: %1").arg(*failure)};
    const Scene asScene = extension == "carom" ? bake::sceneOf(baking.baked()) : Scene();
    const auto error = saveFile(path, [&](QIODevice& device) {
        if (extension == "carom")
            writeScene(asScene, device);
        else
            (extension == "tmx" ? bake::writeTmx : bake::writeTscn)(baking.baked(), device);
    });
    if (error)
        return *error;
    return baking.summary();
}

} // namespace carom
