#include "core/geometry/distance/area.h"

#include <algorithm>
#include <cmath>

namespace carom::area {
namespace {

/// An edge within a slab: a vertical strip that has no vertex inside it.
struct Strand {
    const Straight* edge;
    double left; // its heights at the slab's sides
    double right;
};

/// Where, from 0 at the slab's left to 1 at its right, a strand crosses another.
struct Swap {
    double t;
    std::size_t rank; // of the strand, upward at the left side
};

/// Finds the mean height of the solid across a slab: that of its ceilings less that of its floors.
class SlabMeter {
public:
    /// The strands come in order at the left side, and leave in order at the right.
    double meanHeight(std::vector<Strand>& strands)
    {
        m_atLeft = strands;
        m_ranks.clear();
        m_signs.clear();
        m_swaps.clear();
        double height = 0;
        for (std::size_t rank = 0; rank < strands.size(); ++rank) {
            m_signs.push_back(rank % 2 == 0 ? -1 : 1);
            height += m_signs[rank] * integralFrom(0, m_atLeft[rank]);
            sinkIntoPlace(rank);
        }
        // Each crossing turns a floor into a ceiling or a ceiling into a floor.
        std::ranges::sort(m_swaps, {}, &Swap::t);
        for (const auto& [t, rank] : m_swaps) {
            m_signs[rank] = -m_signs[rank];
            height += 2 * m_signs[rank] * integralFrom(t, m_atLeft[rank]);
        }
        for (std::size_t i = 0; i < strands.size(); ++i)
            strands[i] = m_atLeft[m_ranks[i]];
        return height;
    }

private:
    static double integralFrom(double t, const Strand& strand)
    {
        return (1 - t) * (strand.left + (strand.right - strand.left) * (1 + t) / 2);
    }

    /// One step of an insertion sort by height at the right side, whose swaps are the crossings.
    void sinkIntoPlace(std::size_t rank)
    {
        const Strand& strand = m_atLeft[rank];
        m_ranks.push_back(rank);
        for (std::size_t i = rank; i > 0 && m_atLeft[m_ranks[i - 1]].right > strand.right; --i) {
            const Strand& other = m_atLeft[m_ranks[i - 1]];
            const double lead = strand.left - other.left;
            const double t = lead / (lead + (other.right - strand.right));
            m_swaps.push_back({t, rank});
            m_swaps.push_back({t, m_ranks[i - 1]});
            std::swap(m_ranks[i - 1], m_ranks[i]);
        }
    }

    std::vector<Strand> m_atLeft;
    std::vector<std::size_t> m_ranks; // in order at the right side
    std::vector<double> m_signs;      // by rank: 1 for a ceiling, −1 for a floor
    std::vector<Swap> m_swaps;
};

std::vector<double> slabSides(std::span<const Straight> edges)
{
    std::vector<double> sides;
    for (const Straight& edge : edges)
        sides.insert(sides.end(), {edge.from.x(), edge.to.x()});
    std::ranges::sort(sides);
    sides.erase(std::unique(sides.begin(), sides.end()), sides.end());
    return sides;
}

} // namespace

// Only heights are compared, and the area is continuous in them, so rounding cannot mislead it.
double bySlabs(std::span<const Straight> edges)
{
    const double base = edges.front().from.y();
    const std::vector<double> sides = slabSides(edges);
    std::vector<Strand> strands;
    SlabMeter meter;
    double total = 0;
    auto next = edges.begin();
    for (std::size_t i = 1; i < sides.size(); ++i) {
        const double left = sides[i - 1];
        std::erase_if(strands, [&](const Strand& strand) { return strand.edge->to.x() == left; });
        const auto carriedOver = std::ssize(strands);
        for (; next != edges.end() && next->from.x() == left; ++next) {
            if (next->to.x() > left)
                strands.push_back({&*next, 0, next->from.y() - base});
        }
        for (Strand& strand : strands) {
            const Straight& edge = *strand.edge;
            strand.left = strand.right;
            strand.right = std::lerp(edge.from.y() - base, edge.to.y() - base,
                                     (sides[i] - edge.from.x()) / edge.along().x());
        }
        std::ranges::inplace_merge(strands, strands.begin() + carriedOver, {}, &Strand::left);
        total += (sides[i] - left) * meter.meanHeight(strands);
    }
    return total;
}

} // namespace carom::area
