#include "core/model/edits/draft.h"

#include "core/model/object_type.h"

#include <charconv>

namespace carom {

const Object& Draft::object(Key key) const
{
    const auto changed = m_changed.find(key);
    return changed == m_changed.end() ? m_scene->object(key) : changed->second;
}

Object& Draft::change(Key key)
{
    const auto changed = m_changed.find(key);
    if (changed != m_changed.end())
        return changed->second;
    return m_changed.emplace(key, m_scene->object(key)).first->second;
}

Key Draft::add(Object object, std::optional<Kind> kind)
{
    if (object.id.empty())
        object.id = freshId(*object.type, kind.value_or(object.type->spec().kind));
    m_changed.emplace(m_nextKey, std::move(object));
    return m_nextKey++;
}

std::string Draft::numberedId(const std::string& stem)
{
    const auto [entry, isNew] = m_lastNumbers.try_emplace(stem, 0);
    std::uint64_t& last = entry->second;
    if (isNew) {
        forEachId([&](std::string_view id) {
            // Longer numbers could overflow.
            constexpr std::size_t mostDigits = 18;
            std::uint64_t number = 0;
            if (id.starts_with(stem) && id.size() <= stem.size() + mostDigits)
                std::from_chars(id.data() + stem.size(), id.data() + id.size(), number);
            last = std::max(last, number);
        });
    }
    return stem + std::to_string(++last);
}

Edit Draft::finish() &&
{
    Edit edit;
    for (auto& [key, object] : m_changed)
        if (m_scene->has(key) ? object != m_scene->object(key) : object.type != nullptr)
            edit.changes.push_back({key, std::move(object)});
    return edit;
}

std::string Draft::freshId(const ObjectType& type, Kind kind)
{
    if (type.spec().stem)
        return numberedId(type.spec().stem);
    if (kind != Kind::Point && kind != Kind::Vector)
        return numberedId(type.spec().name);

    if (!m_usedLetters) {
        m_usedLetters.emplace();
        forEachId([this](std::string_view id) {
            if (id.size() == 1)
                *m_usedLetters += id;
        });
    }
    // Without the letters that the readouts use.
    for (const char letter :
         std::string_view(kind == Kind::Point ? "ABCDEGJKLMPRUVW" : "abcuwpqhm")) {
        if (m_usedLetters->find(letter) == std::string::npos) {
            *m_usedLetters += letter;
            return {letter};
        }
    }
    return numberedId(kind == Kind::Point ? "P" : "u");
}

void Draft::forEachId(const std::function<void(std::string_view)>& visit) const
{
    for (Key key = 0; key < m_scene->keyCount(); ++key)
        visit(m_scene->object(key).id);
    for (const auto& [key, object] : m_changed)
        visit(object.id);
    for (const std::string& id : m_reserved)
        visit(id);
}

} // namespace carom
