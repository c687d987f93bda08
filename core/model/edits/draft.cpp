#include "core/model/edits/draft.h"

#include "core/model/object_type.h"

#include <charconv>

namespace carom {

const Object& Draft::object(Key key) const
{
    const Page* page = key / pageSize < m_pages.size() ? m_pages[key / pageSize].get() : nullptr;
    return page && (*page)[key % pageSize] ? *(*page)[key % pageSize] : m_scene->object(key);
}

Object& Draft::change(Key key)
{
    std::optional<Object>& slot = slotOf(key);
    return slot ? *slot : slot.emplace(m_scene->object(key));
}

std::optional<Object>& Draft::slotOf(Key key)
{
    m_pages.resize(std::max<std::size_t>(m_pages.size(), key / pageSize + 1));
    std::unique_ptr<Page>& page = m_pages[key / pageSize];
    if (!page)
        page = std::make_unique<Page>();
    return (*page)[key % pageSize];
}

Key Draft::add(Object object, std::optional<Kind> kind)
{
    if (object.id.empty())
        object.id = freshId(*object.type, kind.value_or(object.type->spec().kind));
    slotOf(m_nextKey) = std::move(object);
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
    std::size_t count = 0;
    for (const auto& page : m_pages)
        count +=
            page ? std::ranges::count_if(*page, [](const auto& slot) { return slot.has_value(); })
                 : 0;
    edit.changes.reserve(count);
    for (Key first = 0; first < m_pages.size() * pageSize; first += pageSize) {
        const std::unique_ptr<Page> page = std::move(m_pages[first / pageSize]);
        for (Key key = first; page && key < first + pageSize; ++key)
            if (auto& object = (*page)[key - first];
                object &&
                (m_scene->has(key) ? *object != m_scene->object(key) : object->type != nullptr))
                edit.changes.push_back({key, std::move(*object)});
    }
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
    for (const auto& page : m_pages)
        for (Key place = 0; page && place < pageSize; ++place)
            if ((*page)[place])
                visit((*page)[place]->id);
    for (const std::string& id : m_reserved)
        visit(id);
}

} // namespace carom
