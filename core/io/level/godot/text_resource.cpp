#include "core/io/level/godot/text_resource.h"

#include "core/io/source_text.h"

namespace carom::godot {
namespace {

bool isBlank(char character)
{
    return character >= 0 && character <= ' ';
}

void sortByKey(std::vector<Value>& values)
{
    std::ranges::sort(values, {},
                      [](const Value& value) { return std::pair(value.key, value.text.data()); });
}

/// Finds where keys and values start and end.
class Tokeniser {
public:
    Tokeniser(const TextResource& file, std::string_view text, TextBudgets& budgets)
        : m_file(file), m_text(text), m_budgets(budgets), m_where{file.path()}
    {
    }

    /// The text must start with a heading.
    std::vector<Section> sections()
    {
        std::vector<Section> found;
        while (skipBlanks()) {
            const std::size_t start = m_at;
            Section& section = found.emplace_back(heading());
            while (skipBlanks() && peek() != '[')
                section.properties.push_back(assignment());
            section.size = m_at - start;
            sortByKey(section.heading);
            sortByKey(section.properties);
        }
        return found;
    }

    /// Also skips comments. False at the end of the text.
    bool skipBlanks()
    {
        while (m_at < m_text.size() && (isBlank(m_text[m_at]) || m_text[m_at] == ';'))
            m_at = m_text[m_at] == ';' ? endOfLine() : m_at + 1;
        return m_at < m_text.size();
    }

    std::string_view rest() const { return m_text.substr(m_at); }

private:
    [[noreturn]] void failAt(std::size_t at, const QString& cause) const
    {
        m_file.placeOf(m_text.data() + at).fail(cause);
    }

    [[noreturn]] void failCutShort() const
    {
        failAt(m_text.size(), Messages::tr("the file ends too soon; it may have been cut short"));
    }

    char peek() const
    {
        if (m_at >= m_text.size())
            failCutShort();
        return m_text[m_at];
    }

    std::size_t endOfLine() const { return std::min(m_text.find('\n', m_at), m_text.size()); }
    std::string_view since(std::size_t start) const { return m_text.substr(start, m_at - start); }

    Section heading()
    {
        m_line += std::count(m_text.begin() + m_counted, m_text.begin() + m_at, '\n');
        m_counted = m_at++;
        m_where.place = {m_line, 1};
        m_budgets.sections.spend(1, m_where);
        Section section{&m_file, m_where.place, word()};
        while (skipBlanks(), peek() != ']')
            section.heading.push_back(assignment());
        ++m_at;
        return section;
    }

    std::string_view word()
    {
        const std::size_t start = m_at;
        while (m_at < m_text.size() && !isBlank(m_text[m_at]) &&
               std::string_view("=()[]{}\";").find(m_text[m_at]) == std::string_view::npos)
            ++m_at;
        return since(start);
    }

    Value assignment()
    {
        m_budgets.values.spend(1, m_where);
        const std::size_t start = m_at;
        if (peek() == '"')
            skipString();
        else
            while (!isBlank(peek()) && peek() != '=')
                ++m_at;
        const std::string_view key = since(start);
        skipBlanks();
        if (key.empty() || peek() != '=') {
            m_at = start;
            failAt(start, Messages::tr("expected name = value, but found %1")
                              .arg(inQuotes(m_text.substr(start, endOfLine() - start))));
        }
        ++m_at;
        skipBlanks();
        return {&m_file, key, value()};
    }

    /// Such as `-3`, `&"idle"`, `{…}`, `Vector2(1, 2)` or `Array[int]([1])`.
    std::string_view value()
    {
        const std::size_t start = m_at;
        const char first = peek();
        const std::string_view name = word();
        const auto next = [&] { return m_at < m_text.size() ? m_text[m_at] : '\n'; };
        if (next() == '"') {
            skipString();
        } else if (first == '[' || first == '{') {
            skipBrackets();
        } else if (name.empty()) {
            failAt(start, Messages::tr("expected a value"));
        } else {
            if (next() == '[')
                skipBrackets();
            if (next() == '(')
                skipBrackets();
        }
        return since(start);
    }

    void skipString()
    {
        const std::size_t start = m_at;
        for (bool escaped = true; escaped;) {
            m_at = m_text.find('"', m_at + 1);
            if (m_at == std::string_view::npos)
                failAt(start,
                       Messages::tr("this text never ends; the file may have been cut short"));
            escaped = (m_at - m_text.find_last_not_of('\\', m_at - 1)) % 2 == 0;
        }
        ++m_at;
    }

    void skipBrackets()
    {
        std::string closers;
        do {
            // Digits, commas and points, which fill the long arrays, lie between these.
            while (m_at < m_text.size() &&
                   (m_text[m_at] == ' ' || (m_text[m_at] > ')' && m_text[m_at] < ';')))
                ++m_at;
            const char character = peek();
            if (character == '"') {
                skipString();
                continue;
            }
            if (character == '(' || character == '[' || character == '{') {
                closers += character == '(' ? ')' : character == '[' ? ']' : '}';
            } else if (character == ')' || character == ']' || character == '}') {
                if (character != closers.back())
                    failAt(m_at, Messages::tr("expected \"%1\"").arg(closers.back()));
                closers.pop_back();
            }
            m_at = character == ';' ? endOfLine() : m_at + 1;
        } while (!closers.empty());
    }

    const TextResource& m_file;
    std::string_view m_text;
    TextBudgets& m_budgets;
    FilePlace m_where; // of the last heading
    std::size_t m_at = 0;
    std::size_t m_counted = 0;
    quint32 m_line = 1;
};

const Value* lastWithKey(const std::vector<Value>& values, std::string_view key)
{
    const auto after = std::ranges::upper_bound(values, key, {}, &Value::key);
    return after != values.begin() && after[-1].key == key ? &after[-1] : nullptr;
}

/// Ids are text, but older files have numbers.
QString idOf(const Value& value)
{
    return value.text.starts_with('"') ? value.string() : QString::number(value.number());
}

} // namespace

const Value* Section::field(std::string_view key) const
{
    return lastWithKey(heading, key);
}

QString Section::text(std::string_view key) const
{
    const Value* value = field(key);
    return value ? value->string() : QString();
}

const Value* Section::find(std::string_view property) const
{
    return lastWithKey(properties, property);
}

std::span<const Value> Section::startingWith(std::string_view prefix) const
{
    return std::ranges::equal_range(properties, prefix, {}, [&](const Value& value) {
        return value.key.substr(0, prefix.size());
    });
}

FilePlace Section::where() const
{
    return {file->path(), place};
}

TextResource::TextResource(QString path, QByteArray bytes, TextBudgets& budgets)
    : m_path(std::move(path)), m_bytes(std::move(bytes))
{
    if (m_bytes.startsWith("RSRC") || m_bytes.startsWith("RSCC"))
        FilePlace{m_path}.fail(
            Messages::tr("a binary Godot file cannot be read; save it as .tscn or .tres"));
    if (m_bytes.startsWith(byteOrderMark.data()))
        m_bytes.remove(0, byteOrderMark.size());
    Tokeniser tokeniser(*this, {m_bytes.constData(), std::size_t(m_bytes.size())}, budgets);
    if (!tokeniser.skipBlanks())
        FilePlace{m_path}.fail(Messages::tr("the file is empty"));
    if (!tokeniser.rest().starts_with("[gd_"))
        placeOf(tokeniser.rest().data())
            .fail(Messages::tr("expected [gd_scene] or [gd_resource], as UTF-8 text"));
    m_sections = tokeniser.sections();

    if (const Value* format = m_sections.front().field("format")) {
        if (format->number() < 3)
            format->fail(
                Messages::tr("saved by Godot 3 or earlier; convert the project to Godot 4"));
        if (format->number() > 4)
            format->fail(Messages::tr("only formats 3 and 4, those of Godot 4, can be read"));
    }
    for (const Section& section : m_sections)
        if (const Value* id = section.field("id"))
            (section.tag == "ext_resource" ? m_external : m_embedded).insert(idOf(*id), &section);
}

const Section& TextResource::declarationOf(const Value& reference) const
{
    const bool external = reference.constructor() == "ExtResource";
    if (!external && reference.constructor() != "SubResource")
        reference.fail(Messages::tr("expected ExtResource(…) or SubResource(…)"));
    const QString id = idOf(reference.argument());
    const Section* section = (external ? m_external : m_embedded).value(id);
    if (!section)
        reference.fail(Messages::tr("the file declares no resource with the id \"%1\"").arg(id));
    return *section;
}

FilePlace TextResource::placeOf(const char* character) const
{
    const std::string_view before(m_bytes.constData(), character);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return {m_path,
            {quint32(std::ranges::count(before, '\n') + 1),
             quint32(std::ranges::count_if(line, startsCharacter) + 1)}};
}

} // namespace carom::godot
