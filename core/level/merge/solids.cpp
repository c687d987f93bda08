#include "core/level/merge/solids.h"

#include "core/geometry/orientation.h"
#include "core/geometry/tolerance.h"
#include "core/level/merge/regions.h"
#include "core/level/source_index.h"

#include <QCoreApplication>

#include <bit>
#include <span>

namespace carom::merge {
namespace {

constexpr std::size_t mostSelfCrossings = 2'000'000;
constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

struct SolidMessages {
    Q_DECLARE_TR_FUNCTIONS(Level)
};

/// 1 or −1 if a triangle or quadrilateral turns that way at every corner, and so is convex.
int turnOfConvex(const Polygon& polygon)
{
    const Points& ring = polygon.outline;
    if (!polygon.holes.empty() || ring.size() < 3 || ring.size() > 4)
        return 0;
    int turns = 0;
    for (std::size_t i = 0; i < ring.size(); ++i)
        turns += orientation(ring[i], ring[(i + 1) % ring.size()], ring[(i + 2) % ring.size()]);
    return turns / int(ring.size());
}

/// Nothing if the polygon crosses itself too often.
std::optional<std::vector<Polygon>> filled(const Polygon& polygon, Fill fill, const Pulse& pulse)
{
    if (const int turn = turnOfConvex(polygon)) {
        std::vector<Vec2> ring(polygon.outline.begin(), polygon.outline.end());
        if (turn < 0)
            std::ranges::reverse(ring);
        return std::vector{Polygon{std::move(ring), {}}};
    }
    EdgeGraph graph(reachOf(polygon), polygon.outline.size());
    graph.addRings(polygon);
    return regionsOf(std::move(graph), fill, 2 * mostSelfCrossings, pulse);
}

/// A bit for each of a part's first edges.
using EdgeMask = std::uint16_t;
constexpr std::size_t maskedEdges = 16;

class SolidUnion {
public:
    SolidUnion(LevelSource& source, const Pulse& pulse) : m_source(source), m_pulse(pulse)
    {
        for (const LevelSource::Part& part : source.parts)
            addPart(part);
    }

    std::vector<Polygon> unite(std::span<const Placement> placements)
    {
        const std::vector<EdgeMask> buried = sharedEdges(placements);
        std::size_t edges = 0;
        double reach = 0;
        for (std::size_t i = 0; i < placements.size(); ++i) {
            const Form& form = m_forms[placements[i].index];
            edges += form.edges.size() - std::popcount(buried[i]);
            if (!form.edges.empty())
                reach = std::max(reach, magnitude(placements[i].offset) + form.reach);
        }
        // Shapes piled deep cross mostly where they are buried, and halving drops that early.
        const std::size_t mostSplits = placements.size() > 1 ? 4 * edges + 10'000 : unlimited;
        if (auto united = regionsOf(graphOf(placements, buried, {reach, edges}), Fill::Positive,
                                    mostSplits, m_pulse))
            return std::move(*united);
        const std::size_t half = placements.size() / 2;
        EdgeGraph both(reach, edges);
        for (const auto some : {placements.first(half), placements.subspan(half)})
            for (const Polygon& polygon : unite(some))
                both.addRings(polygon);
        return *regionsOf(std::move(both), Fill::Positive, unlimited, m_pulse);
    }

private:
    /// A part's polygons, as edges with the solid on their left.
    struct Form {
        std::vector<std::array<Vec2, 2>> edges;
        double reach = 0;
    };

    /// The edges that two parts share when one lies a step from the other.
    struct Seam {
        Id first = none;
        Id second = none;
        Vec2 step = Vec2::Zero();
        EdgeMask ofFirst = 0;
        EdgeMask ofSecond = 0;
    };

    void addPart(const LevelSource::Part& part)
    {
        Form& form = m_forms.emplace_back();
        for (const Shape& shape : part.shapes) {
            const auto* polygon = std::get_if<Polygon>(&shape);
            if (!polygon)
                continue;
            const auto regions =
                filled(*polygon, part.fillsNonZero ? Fill::NonZero : Fill::EvenOdd, m_pulse);
            if (!regions || regions->empty()) {
                const QString why =
                    regions ? SolidMessages::tr("%1 has a shape with no area")
                            : SolidMessages::tr("%1 crosses itself over two million times");
                m_source.unsupported.append(why.arg(nameOf(m_source, part)));
                continue;
            }
            form.reach = std::max(form.reach, reachOf(shape));
            for (const Polygon& region : *regions)
                forEachEdge(region, [&](const Straight& edge) {
                    form.edges.push_back({edge.from, edge.to});
                });
        }
    }

    Seam findSeam(Id first, Id second, const Vec2& step, double slack) const
    {
        Seam seam{first, second, step};
        const auto& these = m_forms[first].edges;
        const auto& those = m_forms[second].edges;
        for (std::size_t i = 0; i < std::min(these.size(), maskedEdges); ++i) {
            for (std::size_t j = 0; j < std::min(those.size(), maskedEdges); ++j) {
                if (magnitude(those[j][1] + step - these[i][0]) <= slack &&
                    magnitude(those[j][0] + step - these[i][1]) <= slack &&
                    (seam.ofSecond >> j & 1) == 0) {
                    seam.ofFirst |= 1 << i;
                    seam.ofSecond |= 1 << j;
                    break;
                }
            }
        }
        return seam;
    }

    /// Cancels the edges that a tile shares with the last one in its row and in its column. This
    /// only saves work: whatever it misses is cancelled with the other edges.
    std::vector<EdgeMask> sharedEdges(std::span<const Placement> placements) const
    {
        std::vector<EdgeMask> buried(placements.size());
        const std::size_t places = std::bit_ceil(std::min<std::size_t>(placements.size(), 16384));
        std::array<std::vector<Id>, 2> latest{std::vector(places, none), std::vector(places, none)};
        std::vector<Seam> seams(2 * places);
        for (Id id = 0; id < placements.size(); ++id) {
            const Placement& tile = placements[id];
            for (const int axis : {0, 1}) {
                const Id before = std::exchange(
                    latest[axis][(axis == 0 ? tile.row : tile.column) & (places - 1)], id);
                if (before == none)
                    continue;
                const Placement& other = placements[before];
                if (std::abs(std::int64_t(tile.column) - other.column) +
                        std::abs(std::int64_t(tile.row) - other.row) !=
                    1)
                    continue;
                const Vec2 step = tile.offset - other.offset;
                const double slack =
                    tolerance(magnitude(tile.offset) + m_forms[tile.index].reach) / 2;
                Seam& seam =
                    seams[((other.index * 0x9E3779B1 >> 12) + tile.index) % places * 2 + axis];
                if (seam.first != other.index || seam.second != tile.index ||
                    magnitude(seam.step - step) > slack)
                    seam = findSeam(other.index, tile.index, step, slack);
                if ((buried[before] & seam.ofFirst) == 0 && (buried[id] & seam.ofSecond) == 0) {
                    buried[before] |= seam.ofFirst;
                    buried[id] |= seam.ofSecond;
                }
            }
        }
        return buried;
    }

    EdgeGraph graphOf(std::span<const Placement> placements, const std::vector<EdgeMask>& buried,
                      EdgeGraph graph) const
    {
        for (std::size_t i = 0; i < placements.size(); ++i) {
            if (i % 100'000 == 0)
                m_pulse();
            if (constexpr std::size_t lead = 8; i + lead < placements.size())
                for (const auto& [from, to] : m_forms[placements[i + lead].index].edges)
                    graph.vertices.expect(to + placements[i + lead].offset);
            const auto& edges = m_forms[placements[i].index].edges;
            const Vec2& offset = placements[i].offset;
            const Vec2* lastPoint = nullptr;
            Id last = none;
            for (std::size_t edge = 0; edge < edges.size(); ++edge) {
                if (edge < maskedEdges && (buried[i] >> edge & 1) != 0)
                    continue;
                const auto& [from, to] = edges[edge];
                const Id first =
                    lastPoint && *lastPoint == from ? last : graph.vertices.idOf(from + offset);
                last = graph.vertices.idOf(to + offset);
                lastPoint = &to;
                graph.addEdge(first, last);
            }
        }
        return graph;
    }

    LevelSource& m_source;
    const Pulse& m_pulse;
    std::vector<Form> m_forms;
};

} // namespace

std::vector<Polygon> uniteSolids(LevelSource& source, const Pulse& pulse)
{
    return SolidUnion(source, pulse).unite(source.placements);
}

} // namespace carom::merge
