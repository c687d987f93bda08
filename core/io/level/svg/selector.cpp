#include "core/io/level/svg/selector.h"

#include <QRegularExpression>

namespace carom::svg {
namespace {

QStringList wordsIn(QStringView list)
{
    return list.toString().simplified().split(u' ', Qt::SkipEmptyParts);
}

bool hasWord(QStringView list, QStringView word)
{
    for (const QChar* at = list.begin(); at < list.end();) {
        const QChar* const end = std::find_if(at, list.end(), [](QChar c) { return c.isSpace(); });
        if (QStringView(at, end) == word)
            return !word.isEmpty();
        at = end == list.end() ? end : end + 1;
    }
    return false;
}

} // namespace

std::optional<Selector> Selector::parse(const QString& text)
{
    enum Group { Combinator = 1, Sign, Name, Attribute, Comparison, Quote, Value };
    enum Weight { OfTag = 1, OfClass = 1 << 10, OfId = 1 << 20 };
    constexpr qsizetype longest = 2000;
    static const QRegularExpression token(
        R"re((\s*[>+~]\s*|\s+)|([.#]?)(\*|:root|(?:[-\w]|\\.)+))re"
        R"re(|\[\s*([-\w|\\:]+)\s*(?:([~^$*]?=)\s*(["']?)(.*?)\6\s*)?\])re",
        QRegularExpression::UseUnicodePropertiesOption);
    if (text.size() > longest)
        return std::nullopt;
    Selector selector;
    selector.m_compounds.emplace_back();
    for (qsizetype at = 0; at < text.size();) {
        const QRegularExpressionMatch match =
            token.match(text, at, QRegularExpression::NormalMatch,
                        QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch())
            return std::nullopt;
        at = match.capturedEnd();
        Compound& compound = selector.m_compounds.back();
        const QString name = match.captured(Name).remove(u'\\');
        const QString sign = match.captured(Sign);
        if (match.capturedLength(Combinator) > 0) {
            selector.m_compounds.push_back({(match.captured(Combinator).trimmed() + u' ').front()});
            selector.m_key.clear();
        } else if (match.capturedLength(Attribute) > 0) {
            compound.tests.push_back({match.captured(Attribute).remove(u'\\').replace(u'|', u':'),
                                      match.captured(Comparison), match.captured(Value)});
            selector.m_specificity += OfClass;
        } else if (!sign.isEmpty()) {
            compound.tests.push_back(sign == u"#" ? Test{"id", "=", name}
                                                  : Test{"class", "~=", name});
            selector.m_specificity += sign == u"#" ? OfId : OfClass;
            selector.m_key = sign + name;
        } else if (name != u"*") {
            compound.tag = name;
            selector.m_specificity += name == u":root" ? OfClass : OfTag;
        }
    }
    return selector;
}

QStringList Selector::keysOf(const Element& element)
{
    QStringList keys{QString(), u'#' + element.attribute("id").toString()};
    for (const QString& name : wordsIn(element.attribute("class")))
        keys.append(u'.' + name);
    return keys;
}

bool Selector::Test::passes(const Element& element) const
{
    const QStringView found = element.attribute(attribute);
    if (comparison.isEmpty())
        return element.find(attribute) != nullptr;
    switch (comparison.front().unicode()) {
    case u'~':
        return hasWord(found, value);
    case u'^':
        return found.startsWith(value);
    case u'$':
        return found.endsWith(value);
    case u'*':
        return found.contains(value);
    default:
        return found == value;
    }
}

bool Selector::matches(const Element& element, const OnSteps& onSteps) const
{
    return matchesUpTo(m_compounds.size() - 1, element, onSteps);
}

bool Selector::matchesUpTo(std::size_t last, const Element& element, const OnSteps& onSteps) const
{
    onSteps(1);
    const auto& [combinator, tag, tests] = m_compounds[last];
    const bool tagFits =
        tag.isEmpty() || tag == element.tag || (tag == u":root" && !element.parent);
    const auto passes = [&](const Test& test) {
        onSteps(1 + element.attributes.size() / 4 + element.attribute(test.attribute).size() / 4);
        return test.passes(element);
    };
    if (!tagFits || !std::ranges::all_of(tests, passes))
        return false;
    if (last == 0)
        return true;
    const auto link =
        combinator == u'+' || combinator == u'~' ? &Element::previous : &Element::parent;
    for (const Element* other = element.*link; other; other = other->*link) {
        if (matchesUpTo(last - 1, *other, onSteps))
            return true;
        if (combinator == u'>' || combinator == u'+')
            break;
    }
    return false;
}

} // namespace carom::svg
