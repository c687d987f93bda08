#include "core/level/source_index.h"

#include "core/geometry/distance.h"
#include "core/geometry/index/walls.h"
#include "core/geometry/projection.h"
#include "core/level/curves.h"

#include <QCoreApplication>
#include <unsupported/Eigen/BVH>

#include <deque>
#include <numeric>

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
        Tree::VolumeList boxes;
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
        std::vector<std::size_t> numbers(m_runs.size());
        std::iota(numbers.begin(), numbers.end(), 0);
        m_tree.init(numbers.begin(), numbers.end(), boxes.begin(), boxes.end());
    }

    void offerWithin(double reach, const Vec2& point, const LevelSource& source,
                     Candidate& best) const
    {
        Search search{*this, source, point, reach, best};
        if (!m_runs.empty())
            Eigen::BVIntersect(m_tree, search);
    }

private:
    using Tree = Eigen::KdBVH<double, 2, std::size_t>;

    struct Run {
        std::uint32_t begin;
        std::uint32_t end;
    };

    struct Search {
        const TileRuns& tiles;
        const LevelSource& source;
        Vec2 point;
        double reach;
        Candidate& best;

        bool intersectVolume(const Box& box) const
        {
            return box.squaredExteriorDistance(point) <= reach * reach;
        }

        /// Returns whether to stop.
        bool intersectObject(std::size_t run) const
        {
            for (std::uint32_t i = tiles.m_runs[run].begin; i < tiles.m_runs[run].end; ++i) {
                const Placement& tile = source.placements[i];
                if (intersectVolume(tiles.m_partBoxes[tile.index].translated(tile.offset)))
                    for (const Shape& shape : source.parts[tile.index].shapes)
                        best = std::min(best,
                                        {std::abs(footOn(shape, point - tile.offset).distance), i});
            }
            return false;
        }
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
    Tree m_tree;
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
            m_tiles.offerWithin(reach, point, source, best);
            near.clear();
            m_objects.piecesIn(boundsOf(Circle{point, reach}), near);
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
