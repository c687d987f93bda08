#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace carom {

/// Numbered items in sets that can be joined. A set is named by its lowest item.
class DisjointSets {
public:
    using Item = std::uint32_t;

    explicit DisjointSets(std::size_t count = 0) : m_parents(count)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    /// The next item, in a set of its own.
    Item add() { return m_parents.emplace_back(Item(m_parents.size())); }

    Item find(Item item)
    {
        while (m_parents[item] != item)
            item = m_parents[item] = m_parents[m_parents[item]];
        return item;
    }

    /// Returns the name of the joined set.
    Item join(Item a, Item b)
    {
        a = find(a);
        b = find(b);
        return m_parents[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<Item> m_parents;
};

} // namespace carom
