#include "core/model/explain/marks.h"
#include "core/model/linked_level.h"
#include "core/model/wall_search.h"

namespace carom {
namespace {

/// The walls of a game's own file, which Carom reads and never writes.
class LevelType : public ObjectType {
public:
    LevelType()
        : ObjectType({"level",
                      ObjectType::tr("Level"),
                      Kind::Level,
                      Ink::Black,
                      {{"file", FieldKind::Path},
                       {"solid", FieldKind::Names, QStringList()},
                       {"level", FieldKind::Name, QString()},
                       {"", FieldKind::Loaded, LevelRef()}},
                      true})
    {
    }

    Value evaluate(const Node& node) const override
    {
        return node.field<LevelRef>(*node.object().fieldOf(FieldKind::Loaded));
    }

    Report report(const Node& node) const override
    {
        const Level& level = node.value().level()->level();
        return {{"solidArea", level.solidArea},
                {"openLength", level.openLength},
                {"segments", double(level.segments)}};
    }

    void illustrate(const Node& node, const Focus& focus, Figure& figure) const override
    {
        const Level& level = node.value().level()->level();
        if (!focus.withoutBulk)
            illustrateWalls(node, level, figure);
        if (focus.detail == Detail::Body)
            return;
        for (const Shape& shape : node.value().level()->oneWayShapes()) {
            // The first covers the solid outline.
            figure.shape(shape, {Ink::Paper, Layer::Arrow, Dash::Solid, 2.2F});
            figure.shape(shape, {Ink::Blue, Layer::Arrow, Dash::Dotted, 1.6F});
        }
        for (const LevelSource::Marker& marker : level.source.markers) {
            if (marker.role == LevelSource::Marker::Role::Other)
                continue;
            markMarker(marker.at, marker.role == LevelSource::Marker::Role::Goal, Ink::Green,
                       figure);
            figure.label({marker.name, TextStyle::Name, Ink::Green, marker.at, marker.at,
                          Vec2::Zero(), 6 * figure.pixel()});
        }
    }

    void explain(const Node& node, const Focus& /*focus*/, Working& working) const override
    {
        const Level& level = node.value().level()->level();
        working.give(ObjectType::tr("Solids"), ObjectType::tr("merged into one outline"),
                     {{ObjectType::tr("area"), level.solidArea}});
        working.give(ObjectType::tr("Thin walls"), ObjectType::tr("solid on neither side"),
                     {{ObjectType::tr("length"), level.openLength}});
    }

private:
    static void illustrateWalls(const Node& node, const Level& level, Figure& figure)
    {
        const Style style = styled(node, {node.ink(), Layer::Shape, Dash::Solid, 1.6F, 1, 0.14F});
        const Scene& scene = node.scene();
        const std::optional<Box> visible = figure.visible();
        if (!visible || !node.object().wall || holdsMostWalls(*visible, scene.walls())) {
            for (const Shape& wall : level.walls)
                figure.shape(wall, style);
            return;
        }
        for (const WallId id : wallsMeeting(scene.walls(), *visible))
            if (scene.ownerOf(id) == node.key())
                figure.shape(*scene.wallShape(id), style);
    }
};

} // namespace

const ObjectType& levelType()
{
    static const LevelType type;
    return type;
}

} // namespace carom
