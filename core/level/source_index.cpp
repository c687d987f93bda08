#include "core/level/source_index.h"

#include "core/geometry/distance.h"
#include "core/geometry/index/kernels/kernels.h"
#include "core/geometry/index/walls.h"
#include "core/geometry/projection.h"
#include "core/level/curves.h"

#include <QCoreApplication>

#include <deque>

namespace carom {
namespace {

/// A distance and a placement's number, so that of equals the lowest is least.
using Candidate = std::pair<double, std::uint32_t>;

/// Tiles are too many to index edge by edge, so neighbours in a row share a leaf of a tree.
class TileRuns {
public:
    explicit TileRuns(const LevelSource& source)
    {
        constexpr std::uint32_t longestRun = 32;
        std::vector<Box> boxes;
        for (std::uint32_t i = 0; i < source.placements.size(); ++i) {
            const Placement& tile = source.placements[i];
            if (!source.parts[tile.index].isTile)
                continue;
            if (m_runs.empty() || m_runs.back().end != i || i - m_runs.back().begin == longestRun ||
                tile.row != source.placements[i - 1].row ||
                tile.column <= source.placements[i - 1].column) {
                m_runs.push_back({i, i});
                boxes.emplace_back(tile.offset);
            }
            ++m_runs.back().end;
            boxes.back().extend(boxOf(tile.index, source).translated(tile.offset));
        }
        m_tree = spatial::BoxTree(boxes.size(), [&](std::size_t run) { return boxes[run]; });
    }

    /// Offers the tiles that may meet the box round the point.
    void offer(const Box& box, const Vec2& point, const LevelSource& source, Candidate& best) const
    {
        m_kernels.boxesIn(m_tree, box, [&](std::uint32_t run) {
            for (std::uint32_t i = m_runs[run].begin; i < m_runs[run].end; ++i) {
                const Placement& tile = source.placements[i];
                if (m_partBoxes[tile.index].translated(tile.offset).intersects(box))
                    for (const Shape& shape : source.parts[tile.index].shapes)
                        best = std::min(best,
                                        {std::abs(footOn(shape, point - tile.offset).distance), i});
            }
        });
    }

private:
    struct Run {
        std::uint32_t begin;
        std::uint32_t end;
    };

    const Box& boxOf(std::uint32_t part, const LevelSource& source)
    {
        m_partBoxes.resize(std::max<std::size_t>(m_partBoxes.size(), part + 1));
        if (m_partBoxes[part].isEmpty())
            for (const Shape& shape : source.parts[part].shapes)
                m_partBoxes[part].extend(boundsOf(shape));
        return m_partBoxes[part];
    }

    std::vector<Box> m_partBoxes;
    std::vector<Run> m_runs;
    spatial::BoxTree m_tree;
    const spatial::Kernels& m_kernels = spatial::kernelsForThisProcessor();
};

double distanceTo(const WallPiece& piece, const Vec2& point)
{
    if (const auto* edge = std::get_if<Straight>(&piece.shape))
        return projectOnto(point, *edge).distance();
    const auto& circle = std::get<Circle>(piece.shape);
    return std::abs((point - circle.center).norm() - circle.radius);
}

} // namespace

class SourceIndex::Tables {
public:
    explicit Tables(const LevelSource& source) : m_tiles(source)
    {
        std::vector<const Shape*> shapes;
        std::deque<Shape> moved;
        for (std::uint32_t i = 0; i < source.placements.size(); ++i) {
            const Vec2& offset = source.placements[i].offset;
            const LevelSource::Part& part = source.parts[source.placements[i].index];
            m_magnitude = std::max(m_magnitude, magnitude(offset));
            if (part.isTile)
                continue;
            for (const Shape& shape : part.shapes) {
                shapes.push_back(offset.isZero(0) ? &shape
                                                  : &moved.emplace_back(shifted(shape, offset)));
                m_owners.push_back(i);
            }
        }
        m_objects = Walls(WallId(shapes.size()), [&](WallId wall) { return shapes[wall]; });
        if (const Box& bounds = m_objects.bounds(); !bounds.isEmpty())
            m_magnitude = std::max({m_magnitude, magnitude(bounds.min()), magnitude(bounds.max())});
    }

    /// The first search allows for the rounding of the merge, and is nearly always the last.
    std::optional<std::uint32_t> nearest(const Vec2& point, const LevelSource& source) const
    {
        constexpr double endless = std::numeric_limits<double>::infinity();
        Candidate best{endless, 0};
        std::vector<WallPiece> near;
        const double size = std::max(m_magnitude, magnitude(point));
        for (double reach = 8 * tolerance(size > 0 ? size : 1); reach < 64 * largestNumber;
             reach = std::min(16 * reach, best.first)) {
            const Box box = boundsOf(Circle{point, reach});
            m_tiles.offer(box, point, source, best);
            near.clear();
            m_objects.piecesIn(box, near);
            for (const WallPiece& piece : near)
                best = std::min(best, {distanceTo(piece, point), m_owners[piece.wall]});
            if (best.first <= reach)
                return best.second;
        }
        return std::nullopt;
    }

private:
    TileRuns m_tiles;
    Walls m_objects;                     // the shapes of all but the tiles, where they are placed
    std::vector<std::uint32_t> m_owners; // by wall
    double m_magnitude = 0;
};

SourceIndex::SourceIndex() = default;
SourceIndex::~SourceIndex() = default;

std::optional<std::uint32_t> SourceIndex::nearest(const Vec2& point,
                                                  const LevelSource& source) const
{
    std::call_once(m_built, [&] { m_tables = std::make_unique<Tables>(source); });
    return m_tables->nearest(point, source);
}

QString nameOf(const LevelSource& source, const LevelSource::Part& part)
{
    const QString layer =
        part.layer < source.layers.size() ? source.layers[part.layer].name : QString();
    const bool holdsLayer = part.name.startsWith(layer) &&
                            (part.name.size() == layer.size() || part.name[layer.size()] == u'/');
    return layer.isEmpty() || holdsLayer ? part.name : layer + ": " + part.name;
}

QString nameOf(const LevelSource& source, const Placement& placement)
{
    const LevelSource::Part& part = source.parts[placement.index];
    if (!part.isTile)
        return nameOf(source, part);
    static const QString form = QCoreApplication::translate("Level", "%1 at (%2, %3)");
    return form.arg(nameOf(source, part), QString::number(placement.column),
                    QString::number(placement.row));
}

} // namespace carom
