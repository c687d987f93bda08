#include "ui/tools/tool_list.h"

#include "core/model/object_type.h"
#include "ui/tools/draw_tool.h"
#include "ui/tools/measure_tool.h"
#include "ui/tools/select_tool.h"

namespace carom {
namespace {

using Places = std::span<const Position>;
using Made = std::optional<Object>;

struct ToolTexts {
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

Made atSpot(const char* type, Places places)
{
    return Object(*findType(type), {asField(places.front())});
}

Made between(const char* type, Places places)
{
    if (places.size() < 2 || places[0] == places[1])
        return std::nullopt;
    return Object(*findType(type), {asField(places[0]), asField(places[1])});
}

Made around(const char* type, Places places)
{
    if (places.size() < 2)
        return std::nullopt;
    const Vec2& center = std::get<Vec2>(places[0]);
    const double radius = (std::get<Vec2>(places[1]) - center).norm();
    // The rim was placed by adding the radius, which can blur its last digits.
    const double tidy = QString::number(radius, 'g', 10).toDouble();
    Object object(*findType(type), {asField(center)});
    object.set(1, std::abs(tidy - radius) <= tolerance(magnitude(center) + radius) ? tidy : radius);
    return object;
}

Made makeWall(Places places, bool closed)
{
    if (places.size() <= 2)
        return between("segment", places);
    return Object(*findType("polyline"), {Rings{ringOf(places)}, closed});
}

/// Two places are the opposite corners of a rectangle.
Made makePolygon(Places places, bool /*closed*/)
{
    if (places.size() < 2)
        return std::nullopt;
    const Vec2& a = std::get<Vec2>(places[0]);
    const Vec2& b = std::get<Vec2>(places[1]);
    const std::array<Position, 4> rectangle{a, Vec2(b.x(), a.y()), b, Vec2(a.x(), b.y())};
    return Object(*findType("polygon"), {Rings{ringOf(places.size() == 2 ? rectangle : places)}});
}

Made makeNote(Places places, bool /*closed*/)
{
    return Object(*findType("note"), {asField(places.front()), ToolTexts::tr("Note")});
}

} // namespace

std::vector<ToolEntry> makeTools(Canvas& canvas)
{
    using enum Recipe::Gesture;
    const std::vector<Vec2> spot{{0, 0}};
    const std::vector<Vec2> disc{{0, 0}, {2, 0}};
    const std::vector<Vec2> slope{{-4, -2}, {4, 2}};
    const std::vector<Vec2> pentagon{{-2, -3}, {2, -3}, {4, 1}, {0, 4}, {-4, 1}};

    std::vector<ToolEntry> tools;
    const auto draws = [&](const QString& name, const char* icon, Qt::Key key, const QString& hint,
                           Recipe recipe) {
        tools.push_back(
            {name, icon, key, hint, std::make_unique<DrawTool>(canvas, std::move(recipe))});
    };
    tools.push_back({ToolTexts::tr("Select"), "select", Qt::Key_S,
                     ToolTexts::tr("Drag anything. Shift-click a second thing to build on both. "
                                   "The wheel zooms; Space-drag pans."),
                     std::make_unique<SelectTool>(canvas)});
    draws(ToolTexts::tr("Point"), "point", Qt::Key_I, ToolTexts::tr("Click to put a point."),
          {Spot, [](Places places, bool) { return atSpot("point", places); }, spot});
    draws(ToolTexts::tr("Wall"), "segment", Qt::Key_W,
          ToolTexts::tr("Drag to draw a wall, or click each corner and press Enter. Shift holds "
                        "15° steps. Esc when done."),
          {Chain, makeWall, slope, true});
    draws(ToolTexts::tr("Circle"), "circle", Qt::Key_C,
          ToolTexts::tr("Drag from the centre to the rim of a solid circle."),
          {Round, [](Places places, bool) { return around("circle", places); }, disc});
    draws(ToolTexts::tr("Ball"), "ball", Qt::Key_B,
          ToolTexts::tr("Drag from the centre to the rim. Then drag its arrow to throw it."),
          {Round, [](Places places, bool) { return around("ball", places); }, disc});
    draws(ToolTexts::tr("Polygon"), "polygon", Qt::Key_P,
          ToolTexts::tr("Click each corner, then the first again. Or drag out a rectangle."),
          {Chain, makePolygon, pentagon});
    draws(ToolTexts::tr("Vector"), "vector", Qt::Key_V,
          ToolTexts::tr("Drag from the tail to the tip. Shift holds 15° steps."),
          {Span, [](Places places, bool) { return between("vector", places); }, slope});
    tools.push_back(
        {ToolTexts::tr("Measure"), "distance", Qt::Key_M,
         ToolTexts::tr("Drag from one thing to another to keep their distance in view."),
         std::make_unique<MeasureTool>(canvas)});
    draws(ToolTexts::tr("Line"), "line", Qt::Key_L,
          ToolTexts::tr("Drag between two points of an endless line."),
          {Span, [](Places places, bool) { return between("line", places); }, slope});
    draws(ToolTexts::tr("Ray"), "ray", Qt::Key_R,
          ToolTexts::tr("Drag from the start of a ray along it."),
          {Span, [](Places places, bool) { return between("ray", places); }, slope});
    draws(ToolTexts::tr("Dimension"), "dimension", Qt::Key_D,
          ToolTexts::tr("Drag between two places. Then drag the line aside."),
          {Span, [](Places places, bool) { return between("dimension", places); }, slope});
    draws(ToolTexts::tr("Marker"), "marker", Qt::Key_K,
          ToolTexts::tr("Click to mark a spawn. The inspector can make it a goal."),
          {Spot, [](Places places, bool) { return atSpot("marker", places); }, spot});
    draws(ToolTexts::tr("Note"), "note", Qt::Key_T,
          ToolTexts::tr("Click to put a note, then type it."), {Spot, makeNote, spot});
    return tools;
}

} // namespace carom
