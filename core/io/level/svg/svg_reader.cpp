#include "core/geometry/tolerance.h"
#include "core/io/level/svg/drawing_walk.h"
#include "core/io/level/svg/recorder.h"
#include "core/level/curves.h"

namespace carom {
namespace svg {
namespace {

/// Why a shape was not taken. A layer gives the last of these that applies to any of its shapes.
enum class Verdict : std::uint8_t {
    Marker,
    Empty,
    Unpainted,
    Hidden,
    Background,
    NotChosen,
    Taken
};

QString reasonFor(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Marker:
        return Messages::tr("it marks a spawn");
    case Verdict::Empty:
        return Messages::tr("it has no size");
    case Verdict::Unpainted:
        return Messages::tr("it has neither fill nor stroke");
    case Verdict::Hidden:
        return Messages::tr("it is hidden");
    case Verdict::Background:
        return Messages::tr("it fills the page, as a background does");
    case Verdict::NotChosen:
        return Messages::tr("not chosen");
    case Verdict::Taken:
        break;
    }
    return Messages::tr("visible fills are solid, and other strokes thin walls");
}

/// Drops repeated points, and returns whether the run ended where it started.
bool tidy(std::vector<Vec2>& run)
{
    // Relative steps that add up to nothing leave their rounding errors.
    const auto same = [](const Vec2& a, const Vec2& b) {
        return magnitude(a - b) <= 64 * tolerance(magnitude(a));
    };
    run.erase(std::unique(run.begin(), run.end(), same), run.end());
    const bool closed = run.size() > 3 && same(run.front(), run.back());
    if (closed)
        run.pop_back();
    return closed;
}

bool enclosesArea(const std::vector<Vec2>& run)
{
    if (run.size() < 3)
        return false;
    const Vec2& start = run.front();
    const Vec2 along =
        std::ranges::max(run, {}, [&](const Vec2& point) { return (point - start).norm(); }) -
        start;
    const double straight = 64 * tolerance(magnitude(start) + magnitude(along)) * along.norm();
    return std::ranges::any_of(run, [&](const Vec2& point) {
        return !(std::abs(cross(along, point - start)) <= straight);
    });
}

std::vector<Shape> shapesOf(Outline outline, const Item& item)
{
    if (outline.circle && item.fills)
        return {*outline.circle};
    if (outline.circle)
        return {Polyline{flattened(*outline.circle).outline, true}};
    std::vector<Points> rings;
    std::vector<Shape> walls;
    for (std::vector<Vec2>& run : outline.runs) {
        const bool closed = tidy(run);
        if (item.fills && enclosesArea(run))
            rings.emplace_back(std::move(run));
        else if (item.strokes && run.size() == 2)
            walls.emplace_back(Straight{run[0], run[1]});
        else if (item.strokes && run.size() > 2)
            walls.emplace_back(Polyline{std::move(run), closed});
    }
    if (rings.empty())
        return walls;
    return {Polygon{rings.front(), {rings.begin() + 1, rings.end()}}};
}

/// In order, where a solid's outline meets the level line at `y`. None for a thin wall.
std::vector<double> crossingsAt(double y, const Shape& shape)
{
    std::vector<double> xs;
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        const double aside = std::min(std::abs(y - circle->center.y()), circle->radius);
        const double half = std::sqrt((circle->radius - aside) * (circle->radius + aside));
        xs = {circle->center.x() - half, circle->center.x() + half};
    } else if (std::holds_alternative<Polygon>(shape)) {
        forEachEdge(shape, [&](const Straight& edge) {
            if ((edge.from.y() > y) != (edge.to.y() > y))
                xs.push_back(edge.from.x() +
                             (y - edge.from.y()) / edge.along().y() * edge.along().x());
        });
        std::erase_if(xs, [](double x) { return std::isnan(x); });
        std::ranges::sort(xs);
    }
    return xs;
}

/// Measured in thin strips, since the exact area of a scribble takes time for every crossing.
bool isBackground(const Shape& shape, const Box& page)
{
    constexpr int strips = 500;
    const Box onPage = boundsOf(shape).intersection(page);
    if (onPage.isEmpty())
        return false;
    const double height = onPage.sizes().y() / strips;
    double spare = onPage.volume() - 0.99 * page.volume();
    for (int i = 0; i < strips && spare >= 0; ++i) {
        // Uneven steps do not fall in with a pattern of holes.
        const double y =
            onPage.min().y() + (i + std::fmod((i + 1) * std::numbers::phi, 1)) * height;
        const std::vector<double> xs = crossingsAt(y, shape);
        double bare = onPage.sizes().x();
        for (std::size_t k = 1; k < xs.size(); k += 2)
            bare -= std::max(0.0, std::min(xs[k], onPage.max().x()) -
                                      std::max(xs[k - 1], onPage.min().x()));
        spare -= bare * height;
    }
    return spare >= 0;
}

Box extentOf(const Outline& outline)
{
    Box extent = outline.circle ? boundsOf(*outline.circle) : Box();
    for (const std::vector<Vec2>& run : outline.runs)
        for (const Vec2& point : run)
            extent.extend(point);
    return extent;
}

Verdict take(const Item& item, Outline outline, const FilePlace& where, LevelImport& import)
{
    if (item.named && markerNamedBy(*item.named)->role == LevelSource::Marker::Role::Spawn)
        return Verdict::Marker;
    if (item.hidden)
        return Verdict::Hidden;
    if (!item.fills && !item.strokes)
        return Verdict::Unpainted;
    if (!item.picked)
        return Verdict::NotChosen;
    QString name = item.element->description();
    if (item.owner != item.element)
        name = Messages::tr("%1 in %2").arg(name, item.owner->description());
    if (outline.isCutOff)
        import.skip(Messages::tr("%1 is cut off: its run of smooth curves is too long").arg(name));
    const bool isRound = outline.circle.has_value();
    std::vector<Shape> shapes = shapesOf(std::move(outline), item);
    if (isRound)
        shapes.front() = import.counted(std::move(shapes.front()), where);
    if (shapes.empty()) {
        import.skip(
            Messages::tr("%1 is left out: it has no area, and no stroke of any length").arg(name));
        return Verdict::Empty;
    }
    const std::optional<Box>& page = import.source.page;
    if (page && !item.pickedItself && isBackground(shapes.front(), *page)) {
        import.skip(
            Messages::tr("%1 is left out: it fills the page, as a background does").arg(name));
        return Verdict::Background;
    }
    const std::uint32_t part = import.addPart({.shapes = std::move(shapes),
                                               .name = name,
                                               .layer = item.layer,
                                               .fillsNonZero = !item.evenOdd},
                                              where);
    import.place({.index = part}, where);
    return Verdict::Taken;
}

void read(LevelImport& import)
{
    const Document document(import);
    const Drawing drawing = walkDrawing(document, import);
    const std::vector<Item>& items = drawing.items;
    std::vector<Outline> outlines =
        record(drawing.plainSvg, items.size(), [&](std::size_t number, std::size_t added) {
            import.corners.spend(added, document.placeOf(*items[number].element));
            import.report(0.6 + 0.4 * double(number) / double(items.size()));
        });

    std::vector<Verdict> verdicts(import.source.layers.size(), Verdict::Marker);
    Box markerExtent;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Item& item = items[i];
        const FilePlace where = document.placeOf(*item.element);
        const Box extent = item.named ? extentOf(outlines[i]) : Box();
        const Verdict verdict = take(item, std::move(outlines[i]), where, import);
        verdicts[item.layer] = std::max(verdicts[item.layer], verdict);
        ++import.source.layers[item.layer].items;

        // No ball could reach a goal that is itself a wall.
        if (verdict != Verdict::Taken)
            markerExtent.extend(extent);
        const bool markerGoesOn = i + 1 < items.size() && items[i + 1].named == item.named &&
                                  items[i + 1].owner == item.owner;
        if (!markerGoesOn && !markerExtent.isEmpty()) {
            LevelSource::Marker marker = *markerNamedBy(*item.named);
            marker.at = markerExtent.center();
            if (marker.role == LevelSource::Marker::Role::Spawn)
                marker.size = markerExtent.sizes();
            import.addMarker(std::move(marker), where);
            markerExtent.setEmpty();
        }
    }
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        import.source.layers[i].solid = verdicts[i] == Verdict::Taken;
        import.source.layers[i].reason = reasonFor(verdicts[i]);
    }
}

} // namespace
} // namespace svg

void readSvg(LevelImport& import)
{
    svg::read(import);
}

} // namespace carom
