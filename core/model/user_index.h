#pragma once

#include "core/model/value.h"

#include <QList>

#include <span>

namespace carom {

/// For each object of a scene, those that name it as an input. A copy is a cheap snapshot.
class UserIndex {
public:
    struct Link {
        Key input;
        Key user;

        auto operator<=>(const Link&) const = default;
    };

    bool isEmpty() const { return m_count == 0; }
    /// In rising order.
    std::span<const Key> usersOf(Key input) const;

    /// Takes time in proportion to the chunks that it touches, however many links are in each.
    void change(std::vector<Link> removed, std::vector<Link> added);

private:
    static constexpr Key chunkSize = 256;

    struct Chunk {
        std::array<std::uint32_t, chunkSize + 1> starts{}; // in `users`, of each input's
        std::vector<Key> users;
    };

    QList<std::shared_ptr<const Chunk>> m_chunks; // null where no object is used
    std::size_t m_count = 0;
};

} // namespace carom
