#pragma once

#include "core/geometry/clearance/mesh.h"

#include <numeric>

namespace carom::passage {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(count)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    Index find(Index item)
    {
        while (m_parents[item] != item)
            item = m_parents[item] = m_parents[m_parents[item]];
        return item;
    }

    /// Returns the name of the joined set.
    Index join(Index a, Index b)
    {
        a = find(a);
        b = find(b);
        return m_parents[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<Index> m_parents;
};

} // namespace carom::passage
