#pragma once

#include "core/model/scene.h"

#include <map>

namespace carom {

/// Collects changes to a scene into one edit, and names the objects that it adds.
class Draft {
public:
    explicit Draft(const Scene& scene) : m_scene(&scene), m_nextKey(scene.keyCount()) {}

    /// As it was before these changes.
    const Scene& scene() const { return *m_scene; }

    /// With these changes.
    const Object& object(Key key) const;
    Object& change(Key key);
    void remove(Key key) { slotOf(key) = Object(); }

    /// The key that the next add() gives.
    Key nextKey() const { return m_nextKey; }
    /// An object with no id gets one that suits its `kind`, by default its type's.
    Key add(Object object, std::optional<Kind> kind = std::nullopt);
    /// An unused id: the stem and a number.
    std::string numberedId(const std::string& stem);
    /// Keeps an id from being given out.
    void reserve(const std::string& id) { m_reserved.push_back(id); }

    /// Leaves out whatever ended up as it began.
    Edit finish() &&;

private:
    /// Drafts of one object and of a million both keep theirs in pages, in the order of keys.
    static constexpr Key pageSize = 64;
    using Page = std::array<std::optional<Object>, pageSize>;

    std::optional<Object>& slotOf(Key key);
    std::string freshId(const ObjectType& type, Kind kind);
    void forEachId(const std::function<void(std::string_view)>& visit) const;

    const Scene* m_scene;
    Key m_nextKey;
    std::vector<std::unique_ptr<Page>> m_pages;
    std::vector<std::string> m_reserved;
    std::map<std::string, std::uint64_t> m_lastNumbers;
    std::optional<std::string> m_usedLetters;
};

} // namespace carom
