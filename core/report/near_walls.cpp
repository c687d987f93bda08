#include "core/report/near_walls.h"

#include "core/model/wall_search.h"

namespace carom::report {
namespace {

constexpr std::size_t edgesInStretch = 256;

} // namespace

NearWalls::Stretches::Stretches(const Points& all) : points(all)
{
    for (std::size_t first = 0; first < points.size(); first += edgesInStretch) {
        Box& box = boxes.emplace_back();
        for (std::size_t i = first; i <= first + edgesInStretch && i < points.size(); ++i)
            box.extend(points[i]);
        whole.extend(box);
    }
}

Points NearWalls::Stretches::within(const Box& box) const
{
    std::vector<Vec2> kept;
    for (std::size_t stretch = 0; stretch < boxes.size(); ++stretch) {
        const Vec2* first = &points[stretch * edgesInStretch];
        const bool isKept = boxes[stretch].intersects(box) || stretch + 1 == boxes.size();
        kept.insert(kept.end(), first,
                    first +
                        std::min<std::size_t>(isKept ? edgesInStretch : 1, points.end() - first));
    }
    return kept;
}

NearWalls::NearWalls(std::span<const Shape> walls) : m_walls(walls), m_index(walls)
{
    for (std::size_t i = 0; i < walls.size(); ++i) {
        const auto* line = std::get_if<Polyline>(&walls[i]);
        const auto* solid = std::get_if<Polygon>(&walls[i]);
        if (line && line->points.size() > edgesInStretch) {
            m_large[i].emplace_back(line->points);
        } else if (solid && (solid->outline.size() > edgesInStretch || !solid->holes.empty())) {
            std::vector<Stretches>& rings = m_large[i];
            rings.emplace_back(solid->outline);
            for (const Points& hole : solid->holes)
                rings.emplace_back(hole);
        }
    }
}

std::vector<Shape> NearWalls::within(const Box& box) const
{
    std::vector<Shape> near;
    for (const WallId i : wallsMeeting(m_index, box)) {
        const auto large = m_large.find(i);
        if (large == m_large.end()) {
            near.push_back(m_walls[i]);
        } else if (const auto* line = std::get_if<Polyline>(&m_walls[i])) {
            near.emplace_back(Polyline{large->second[0].within(box), line->closed});
        } else {
            Polygon solid{large->second[0].within(box)};
            for (const Stretches& hole : std::span(large->second).subspan(1))
                if (hole.whole.intersects(box))
                    solid.holes.push_back(hole.within(box));
            near.emplace_back(std::move(solid));
        }
    }
    return near;
}

} // namespace carom::report
