#include "core/level/source_index.h"

#include "core/geometry/distance.h"
#include "core/level/curves.h"

#include <numeric>

namespace carom {

struct SourceIndex::Search {
    using Scalar = double;

    const SourceIndex& index;
    const LevelSource& source;
    Vec2 point;
    const Placement* best = nullptr;
    double distance = std::numeric_limits<double>::max();

    double minimumOnVolume(const Box& box) const { return box.exteriorDistance(point); }

    double minimumOnObject(std::size_t run)
    {
        for (std::size_t i = index.m_runStarts[run]; i < index.m_runStarts[run + 1]; ++i) {
            const Placement& placement = source.placements[i];
            const Vec2 local = point - placement.offset;
            if (index.m_partBoxes[placement.index].exteriorDistance(local) >= distance)
                continue;
            for (const Shape& shape : source.parts[placement.index].shapes) {
                if (const double away = std::abs(footOn(shape, local).distance); away < distance) {
                    distance = away;
                    best = &placement;
                }
            }
        }
        return distance;
    }
};

SourceIndex::SourceIndex(const LevelSource& source)
{
    constexpr std::size_t longestRun = 128;
    const Box everywhere(Vec2::Constant(-largestNumber), Vec2::Constant(largestNumber));
    for (const LevelSource::Part& part : source.parts) {
        Box& box = m_partBoxes.emplace_back();
        for (const Shape& shape : part.shapes)
            box.extend(isUnbounded(shape) ? everywhere : boundsOf(shape));
    }
    Eigen::KdBVH<double, 2, std::size_t>::VolumeList boxes;
    for (std::size_t i = 0; i < source.placements.size(); ++i) {
        const Placement& placement = source.placements[i];
        if (i == 0 || i - m_runStarts.back() == longestRun ||
            placement.row != source.placements[i - 1].row ||
            placement.column <= source.placements[i - 1].column) {
            m_runStarts.push_back(i);
            boxes.emplace_back(placement.offset + m_partBoxes[placement.index].center());
        }
        boxes.back().extend(m_partBoxes[placement.index].translated(placement.offset));
    }
    m_runStarts.push_back(source.placements.size());
    std::vector<std::size_t> runs(boxes.size());
    std::iota(runs.begin(), runs.end(), 0);
    m_runs.init(runs.begin(), runs.end(), boxes.begin(), boxes.end());
}

const Placement* SourceIndex::nearest(const Vec2& point, const LevelSource& source) const
{
    Search search{*this, source, point};
    Eigen::BVMinimize(m_runs, search);
    return search.best;
}

} // namespace carom
