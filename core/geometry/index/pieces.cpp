#include "core/geometry/index/pieces.h"

#include <algorithm>

namespace carom::spatial {
namespace {

constexpr auto wallOf = []<class Item>(const Item& item) {
    if constexpr (std::is_same_v<Item, WallId>)
        return item;
    else
        return item.wall;
};

/// At most one too many for each chain.
std::size_t edgesOf(const Shape* shape)
{
    if (const auto* polyline = std::get_if<Polyline>(shape))
        return polyline->points.size();
    if (const auto* polygon = std::get_if<Polygon>(shape)) {
        std::size_t edges = polygon->outline.size();
        for (const Points& hole : polygon->holes)
            edges += hole.size();
        return edges;
    }
    return std::get_if<Straight>(shape) ? 1 : 0;
}

void addSegment(LargeVector<Segment>& segments, const Straight& edge, WallId wall)
{
    segments.push_back({edge.from.x(), edge.from.y(), edge.to.x(), edge.to.y(), wall, 0});
}

void addChain(LargeVector<Segment>& segments, const Points& points, bool closed, WallId wall)
{
    const std::size_t start = segments.size();
    std::optional<std::size_t> first;
    std::size_t last = 0;
    forEachEdge(points, closed, [&](const Straight& edge) {
        const std::size_t here = segments.size();
        addSegment(segments, edge, wall);
        if (edge.from == edge.to) {
            segments[here].toNext = Segment::repeatedVertex;
            return;
        }
        if (first)
            segments[last].toNext = std::int32_t(here - last);
        else
            first = here;
        last = here;
    });
    if (first && closed)
        segments[last].toNext = -std::int32_t(last - *first);
    else if (!first && segments.size() > start)
        segments[start].toNext = 0; // the whole chain is one point
}

template <class List>
void mergeList(List& list, const List& other, const Hidden& hidden)
{
    const auto isKept = [&](const auto& item) { return !hidden.has(wallOf(item)); };
    List merged;
    merged.reserve(list.size() + std::ranges::count_if(other, isKept));
    auto next = list.begin();
    for (const auto& item : other) {
        for (; next != list.end() && wallOf(*next) < wallOf(item); ++next)
            merged.push_back(*next);
        if (isKept(item))
            merged.push_back(item);
    }
    merged.insert(merged.end(), next, list.end());
    list = std::move(merged);
}

} // namespace

CAROM_FLATTEN Pieces Pieces::of(std::size_t count, FunctionRef<WallId(std::size_t)> wallAt,
                                const Walls::ShapeOf& shapeOf)
{
    Pieces pieces;
    LargeVector<Segment>& segments = pieces.segments;
    // Until a chain turns up, a wall is at most one segment, which saves a pass to count them.
    bool counted = false;
    for (std::size_t i = 0; i < count; ++i) {
        const WallId wall = wallAt(i);
        const Shape* shape = shapeOf(wall);
        if (!counted && edgesOf(shape) > 1) {
            std::size_t total = segments.size();
            for (std::size_t later = i; later < count; ++later)
                total += edgesOf(shapeOf(wallAt(later)));
            segments.reserve(total);
            counted = true;
            shape = shapeOf(wall);
        }

        if (const auto* straight = std::get_if<Straight>(shape)) {
            if (straight->extent != Extent::Segment) {
                pieces.unbounded.push_back({*straight, wall});
                continue;
            }
            if (segments.capacity() == 0)
                segments.reserve(count - i);
            addSegment(segments, *straight, wall);
        } else if (const auto* circle = std::get_if<Circle>(shape)) {
            pieces.discs.push_back({*circle, wall});
        } else if (const auto* polyline = std::get_if<Polyline>(shape)) {
            addChain(segments, polyline->points, polyline->closed, wall);
        } else if (const auto* polygon = std::get_if<Polygon>(shape)) {
            const std::size_t before = segments.size();
            addChain(segments, polygon->outline, true, wall);
            for (const Points& hole : polygon->holes)
                addChain(segments, hole, true, wall);
            if (segments.size() > before)
                pieces.polygons.push_back(wall);
        }
    }
    if (segments.size() < segments.capacity() / 8 * 7)
        segments.shrink_to_fit();
    pieces.discs.shrink_to_fit();
    return pieces;
}

void Pieces::merge(const Pieces& other, const Hidden& hidden)
{
    mergeList(segments, other.segments, hidden);
    mergeList(discs, other.discs, hidden);
    mergeList(unbounded, other.unbounded, hidden);
    mergeList(polygons, other.polygons, hidden);
}

std::size_t Pieces::countOf(WallId wall) const
{
    const auto countIn = [wall](const auto& list) {
        return std::ranges::equal_range(list, wall, {}, wallOf).size();
    };
    return countIn(segments) + countIn(discs) + countIn(unbounded);
}

std::size_t Pieces::bytesUsed() const
{
    return bytesOf(segments) + bytesOf(discs) + bytesOf(unbounded) + bytesOf(polygons);
}

} // namespace carom::spatial
