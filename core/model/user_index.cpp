#include "core/model/user_index.h"

#include <algorithm>
#include <numeric>

namespace carom {

std::span<const Key> UserIndex::usersOf(Key input) const
{
    const Chunk* chunk =
        input / chunkSize < m_chunks.size() ? m_chunks[input / chunkSize].get() : nullptr;
    if (!chunk)
        return {};
    return {chunk->users.data() + chunk->starts[input % chunkSize],
            chunk->users.data() + chunk->starts[input % chunkSize + 1]};
}

void UserIndex::change(std::vector<Link> removed, std::vector<Link> added)
{
    std::vector<Key> touched;
    for (std::vector<Link>* links : {&removed, &added}) {
        std::ranges::sort(*links);
        links->erase(std::ranges::unique(*links).begin(), links->end());
        for (const Link& link : *links)
            if (touched.empty() || touched.back() != link.input / chunkSize)
                touched.push_back(link.input / chunkSize);
    }
    sortDistinct(touched);

    std::vector<Link> held;
    std::vector<Link> kept;
    for (const Key place : touched) {
        const auto within = [place](const std::vector<Link>& links) {
            return std::ranges::equal_range(
                links, place, {}, [](const Link& link) { return link.input / chunkSize; });
        };
        held.clear();
        for (Key input = place * chunkSize; input < (place + 1) * chunkSize; ++input)
            for (const Key user : usersOf(input))
                held.push_back({input, user});
        m_count -= held.size();
        kept.clear();
        std::ranges::set_difference(held, within(removed), std::back_inserter(kept));
        held.clear();
        std::ranges::set_union(kept, within(added), std::back_inserter(held));
        m_count += held.size();

        auto chunk = std::make_shared<Chunk>();
        chunk->users.reserve(held.size());
        for (const Link& link : held) {
            ++chunk->starts[link.input % chunkSize + 1];
            chunk->users.push_back(link.user);
        }
        std::partial_sum(chunk->starts.begin(), chunk->starts.end(), chunk->starts.begin());
        m_chunks.resize(std::max(m_chunks.size(), qsizetype(place) + 1));
        m_chunks[place] = std::move(chunk);
    }
}

} // namespace carom
