#include "core/geometry/clearance/places.h"

namespace carom {

using namespace passage;

namespace {

constexpr double tightWithin = 0.01; // of the ball's width

/// A square bend in a corridor holds a ball 1.17 times its width, and a junction 1.25 times.
constexpr double roomInBend = 1.2;

/// Follows tight gates through the cells between them that are no roomier.
class Corridors {
public:
    Corridors(const FreeSpace& space, double radius)
        : m_space(space), m_radius(radius),
          // Just too large for the widest of the tight gates.
          m_roomy(radius * (1 + tightWithin) + 4 * space.mesh().slackAt(Vec2::Zero())),
          m_first(space.openLinks(m_roomy)), m_end(space.openLinks(radius * (1 - tightWithin))),
          m_kinds(space.cellCount(), Kind::Unknown), m_followed(m_end - m_first)
    {
    }

    std::vector<Gate> passages(std::span<const Place> starts)
    {
        for (const Place& start : starts)
            m_startCells.push_back(m_space.cellOf(start.triangle));
        const Reach reach(m_space, starts, m_radius);
        std::vector<Gate> found;
        for (Index link = m_end; link-- > m_first;) {
            const auto [left, right] = m_space.links()[link].cells;
            if (!m_followed[link - m_first] && (reach.has(left) || reach.has(right)))
                if (const std::optional<Gate> gate = follow(link))
                    found.push_back(*gate);
        }
        return found;
    }

private:
    enum class Kind : std::uint8_t { Unknown, Room, Corridor };

    Kind kindOf(Index cell) const
    {
        const std::span<const Index> links = m_space.linksOf(cell);
        if (links[0] < m_first)
            return Kind::Room;
        const bool mayBeBend = std::ranges::lower_bound(links, m_end) - links.begin() == 2;
        const double radius = mayBeBend ? std::max(m_roomy, roomInBend * m_radius) : m_roomy;
        return fitsIn(m_space, cell, radius) ? Kind::Room : Kind::Corridor;
    }

    /// The narrowest gate of the link's corridor, unless that is a dead end.
    std::optional<Gate> follow(Index first)
    {
        m_links = {first};
        m_followed[first - m_first] = true;
        int ends = 0;
        bool holdsStart = false;
        for (std::size_t followed = 0; followed < m_links.size();) {
            for (const Index cell : m_space.links()[m_links[followed++]].cells) {
                const bool isNew = m_kinds[cell] == Kind::Unknown;
                if (isNew)
                    m_kinds[cell] = kindOf(cell);
                if (m_kinds[cell] == Kind::Room) {
                    ++ends;
                } else if (isNew) {
                    holdsStart = holdsStart || std::ranges::count(m_startCells, cell) > 0;
                    addLinksOf(cell);
                }
            }
        }
        if (ends < 2 && !holdsStart)
            return std::nullopt;
        return m_space.gate(std::ranges::max(m_links));
    }

    void addLinksOf(Index cell)
    {
        for (const Index link : m_space.linksOf(cell)) {
            if (link < m_end && !m_followed[link - m_first]) {
                m_followed[link - m_first] = true;
                m_links.push_back(link);
            }
        }
    }

    const FreeSpace& m_space;
    double m_radius;
    double m_roomy;
    Index m_first; // the tight links run from here up to m_end
    Index m_end;
    std::vector<Kind> m_kinds;
    std::vector<bool> m_followed;
    std::vector<Index> m_startCells;
    std::vector<Index> m_links;
};

} // namespace

std::vector<Gate> Clearance::tightPassages(std::span<const Vec2> spawns, double radius) const
{
    return Corridors(*m_space, radius).passages(startsOf(*m_space, spawns, radius));
}

} // namespace carom
