#include "core/io/level/godot/expansion.h"
#include "core/io/level/godot/markers.h"
#include "core/io/level/godot/tile_layer.h"

namespace carom {
namespace godot {
namespace {

/// Tile layers are layers of the level. The other nodes are gathered under their highest ancestor
/// that holds no tiles, so that no two layers overlap.
struct Group {
    QString path;
    QString type;
    bool picked;
    std::optional<std::uint32_t> layer; // made for its first shape
    std::size_t taken = 0;
    std::size_t ofStaticBodies = 0;
};

/// What a node passes down to its children.
struct Context {
    Affine toLevel = Affine::Identity();
    QString path;
    Group* group = nullptr;
    bool picked = false;    // by --solid
    bool processing = true; // bodies that are not leave the physics
    bool inActor = false;   // whose markers are its own business
    bool placeIsKnown = true;
    bool showsArt = false;
    double z = 0;
    int depth = 0;
};

class SceneWalk {
public:
    explicit SceneWalk(LevelImport& import) : m_import(import) {}

    void read()
    {
        const Node& root = m_trees.rootOf(m_project.open(m_import.path));
        m_expected = expandedNodes(root, m_trees, m_tileSets, m_import);
        visit(root, ".",
              {.picked = m_import.options.solid.isEmpty(), .showsArt = m_import.options.withArt});
        m_art.finish();

        QStringList choices;
        for (LevelSource::Layer& layer : m_import.source.layers) {
            // As a bare name it would pick other layers too.
            if (m_widerNames.contains(layer.name.toCaseFolded()))
                layer.name.prepend("./");
            choices.append(layer.name);
        }
        for (const QString& name : m_import.options.solid)
            if (!m_matched.contains(name))
                m_import.failUnknownSolid(name, choices);
    }

private:
    bool isAskedFor(const QString& name)
    {
        bool asked = false;
        for (const QString& wanted : m_import.options.solid) {
            if (wanted.compare(name, Qt::CaseInsensitive) == 0) {
                m_matched.insert(wanted);
                asked = true;
            }
        }
        return asked;
    }

    bool isPathAskedFor(const QString& path)
    {
        return !m_import.options.solid.isEmpty() &&
               (isAskedFor(path) + isAskedFor("./" + path) > 0);
    }

    Context enter(const Node& node, const QString& name, Context context)
    {
        constexpr double inheritedMode = 0;
        constexpr double disabledMode = 4;
        ++context.depth;
        context.path = context.depth <= 2 ? name : context.path + u'/' + name;
        context.picked = isAskedFor(node.name) || context.picked;
        if (context.depth != 2)
            m_widerNames.insert(node.name.toCaseFolded());

        const std::optional<Affine> own = ownTransform(node);
        if (!own || flagOf(node, "top_level", false)) {
            context.toLevel = Affine::Identity();
            context.placeIsKnown = true;
        }
        if (own)
            context.toLevel = context.toLevel * *own;
        context.placeIsKnown = context.placeIsKnown && !isPlacedByLayout(node);
        // A whole scene that is switched off is waiting for whatever loads it.
        if (const double mode = numberOf(node, "process_mode", 0); mode != inheritedMode)
            context.processing = mode != disabledMode || context.depth == 1;
        if (context.showsArt) {
            context.showsArt = flagOf(node, "visible", true) && node.type != u"CanvasLayer" &&
                               !node.type.startsWith(u"Parallax");
            context.z = numberOf(node, "z_index", 0) +
                        (flagOf(node, "z_as_relative", true) ? context.z : 0);
        }
        return context;
    }

    void visit(const Node& node, const QString& name, const Context& parent)
    {
        if (++m_visited % 1024 == 0)
            reportProgress(0);
        Context context = enter(node, name, parent);
        const bool hasShapes = std::ranges::any_of(
            node.children, [](const Node* child) { return isCollisionShape(*child); });
        const bool gathers = context.depth > 1 && !node.holdsTiles;
        const bool startsGroup = !parent.group && (gathers || hasShapes);
        const bool pathPicked = isPathAskedFor(context.path);
        Group group{context.path, node.type, pathPicked};
        if (!startsGroup && node.type != u"TileMapLayer")
            context.picked = context.picked || pathPicked;
        if (context.depth == 2 && !gathers && !node.children.empty())
            m_widerNames.insert(name.toCaseFolded());

        if (startsGroup)
            context.group = &group;
        if (hasShapes)
            addShapes(node, context);
        if (startsGroup && !gathers)
            context.group = nullptr;
        if (node.isTileMap())
            for (const TileLayer& layer : tileLayersOf(node))
                addTiles(node, layer, context);
        if (context.showsArt && node.type == u"Sprite2D")
            m_art.placeSprite2D(node, context.toLevel, context.z);
        if (!context.inActor && context.depth > 1) {
            const auto marker = markerOf(node, context.toLevel, m_project, m_import);
            if (marker)
                m_import.addMarker(*marker, node.where());
            context.inActor = isMovingBody(node);
        }
        for (const Node* child : node.children)
            visit(*child, child->name, context);
        if (group.layer)
            describe(group);
    }

    void addShapes(const Node& body, const Context& context)
    {
        constexpr double removedWhenDisabled = 0;
        Group& group = *context.group;
        if (!group.layer)
            group.layer = addLayer(group.path, group.type);
        const bool collides =
            body.type == u"StaticBody2D" && numberOf(body, "collision_layer", 1) != 0 &&
            (context.processing || numberOf(body, "disable_mode", 0) != removedWhenDisabled);
        for (const Node* node : body.children) {
            if (!isCollisionShape(*node))
                continue;
            ++m_import.source.layers[*group.layer].items;
            const QString path = context.depth == 1 ? node->name : context.path + u'/' + node->name;
            if (body.type == u"AnimatableBody2D")
                m_import.skip(
                    Messages::tr("%1: an AnimatableBody2D moves, and is not taken as solid")
                        .arg(context.path));
            if (!collides || flagOf(*node, "disabled", false))
                continue;
            ++group.ofStaticBodies;
            if (!context.picked && !group.picked && !isAskedFor(node->name) &&
                !isPathAskedFor(path))
                continue;
            NodeShapes found = shapesOf(*node, context.toLevel, m_project, m_import);
            if (found.shapes.empty()) {
                m_import.skip(Messages::tr("%1 is left out: %2").arg(path, found.whyNone));
                continue;
            }
            const FilePlace where = node->where();
            const std::uint32_t part =
                m_import.addPart({.shapes = std::move(found.shapes),
                                  .name = path,
                                  .layer = *group.layer,
                                  .oneWay = flagOf(*node, "one_way_collision", false),
                                  .fillsNonZero = true},
                                 where);
            m_import.place({.index = part}, where);
            ++group.taken;
            noteIfMisplaced(context);
        }
    }

    void describe(const Group& group)
    {
        LevelSource::Layer& layer = m_import.source.layers[*group.layer];
        layer.solid = group.taken > 0;
        if (group.taken == layer.items)
            layer.reason = Messages::tr("shapes of static bodies");
        else if (layer.solid)
            layer.reason =
                Messages::tr("%1 of its %2 shapes were taken: enabled ones of static bodies")
                    .arg(group.taken)
                    .arg(layer.items);
        else if (group.ofStaticBodies == 0)
            layer.reason =
                Messages::tr("its shapes are switched off, or of areas and moving bodies");
        else if (m_import.options.solid.isEmpty() || group.picked)
            layer.reason = Messages::tr("its shapes are empty or unbounded");
        else
            layer.reason = Messages::tr("not chosen");
    }

    void addTiles(const Node& node, const TileLayer& tiles, const Context& context)
    {
        const QString path = tiles.name.isEmpty() ? context.path : context.path + u':' + tiles.name;
        const bool picked = isPathAskedFor(path) || context.picked;
        // The layers inside scene tiles count as part of the layer that holds those.
        Group own{path, {}, picked};
        Group& group = context.group ? *context.group : own;
        if (!group.layer)
            group.layer = addLayer(path, Messages::tr("tile layer"));
        const bool taken = tiles.enabled && tiles.collides && (picked || group.picked);

        TileCounts counts;
        TileSet* tileSet = tiles.data && tiles.enabled ? m_tileSets.of(node) : nullptr;
        if (tileSet) {
            const auto onScene = [&](const Value& scene, const Vec2& centre, const QString& cell) {
                const Node* root = m_trees.instanceOf(scene);
                if (!root)
                    return;
                Context inCell = context;
                inCell.toLevel.translate(centre);
                inCell.group = &group;
                inCell.depth = std::max(context.depth, 2);
                visit(*root, root->name + u' ' + cell, inCell);
            };
            counts = placeTiles(*tiles.data, *tileSet,
                                {context.toLevel, *group.layer, taken,
                                 context.showsArt ? &m_art : nullptr, context.z + tiles.z,
                                 node.where(), onScene, [&](double done) { reportProgress(done); }},
                                m_import);
        } else if (tiles.data && tiles.enabled) {
            m_import.skip(Messages::tr("%1 is left out: it has no tile set").arg(path));
        }
        if (taken && counts.withPolygons > 0) {
            group.taken += counts.withPolygons;
            noteIfMisplaced(context);
            if (!m_import.source.tileSize)
                m_import.source.tileSize =
                    context.toLevel.linear().colwise().norm().transpose().cwiseProduct(
                        tileSet->tileSize());
        }
        if (!context.group)
            describe(own, tiles, counts);
    }

    void describe(const Group& group, const TileLayer& tiles, const TileCounts& counts)
    {
        LevelSource::Layer& layer = m_import.source.layers[*group.layer];
        layer.items = counts.cells;
        layer.solid = group.taken > 0;
        if (layer.solid && tiles.collides && counts.withPolygons > 0)
            layer.reason = Messages::tr("its tiles have physics polygons");
        else if (layer.solid)
            layer.reason = Messages::tr("its scene tiles have static bodies");
        else if (!tiles.enabled)
            layer.reason = Messages::tr("it is switched off");
        else if (!tiles.collides)
            layer.reason = Messages::tr("its collision is switched off");
        else if (counts.withPolygons + group.ofStaticBodies == 0)
            layer.reason = Messages::tr("its tiles have no physics polygons");
        else
            layer.reason = Messages::tr("not chosen");
    }

    std::uint32_t addLayer(const QString& name, const QString& type)
    {
        return m_import.addLayer({name, type, false, {}, 0});
    }

    void noteIfMisplaced(const Context& context)
    {
        if (!context.placeIsKnown)
            m_import.skip(Messages::tr("%1 is placed without the anchors and containers above it")
                              .arg(context.path));
    }

    void reportProgress(double ofThisNode)
    {
        m_done = std::max(m_done, (double(m_visited) - 1 + ofThisNode) / double(m_expected));
        m_import.report(m_done);
    }

    LevelImport& m_import;
    Project m_project{m_import};
    SceneTrees m_trees{m_import, m_project};
    Art m_art{m_import, m_project};
    TileSets m_tileSets{m_project};
    QSet<QString> m_matched;
    QSet<QString> m_widerNames;
    quint64 m_visited = 0;
    quint64 m_expected = 0;
    double m_done = 0;
};

} // namespace
} // namespace godot

void readGodot(LevelImport& import)
{
    godot::SceneWalk(import).read();
}

} // namespace carom
