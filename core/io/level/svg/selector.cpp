#include "core/io/level/svg/selector.h"

#include <QRegularExpression>

namespace carom::svg {
namespace {

QStringList wordsIn(QStringView list)
{
    return list.toString().simplified().split(u' ', Qt::SkipEmptyParts);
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
    Selector selector;
    selector.m_compounds.emplace_back();
    for (qsizetype at = 0; at < text.size();) {
        const QRegularExpressionMatch match =
            token.match(text, at, QRegularExpression::NormalMatch,
                        QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch() || text.size() > longest)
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
        return found == value || wordsIn(found).contains(value);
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

bool Selector::matches(const Element& element, const std::function<void()>& onStep) const
{
    return matchesUpTo(m_compounds.size() - 1, element, onStep);
}

bool Selector::matchesUpTo(std::size_t last, const Element& element,
                           const std::function<void()>& onStep) const
{
    onStep();
    const auto& [combinator, tag, tests] = m_compounds[last];
    const bool tagFits =
        tag.isEmpty() || tag == element.tag || (tag == u":root" && !element.parent);
    if (!tagFits ||
        !std::ranges::all_of(tests, [&](const Test& test) { return test.passes(element); }))
        return false;
    if (last == 0)
        return true;
    const auto link =
        combinator == u'+' || combinator == u'~' ? &Element::previous : &Element::parent;
    for (const Element* other = element.*link; other; other = other->*link) {
        if (matchesUpTo(last - 1, *other, onStep))
            return true;
        if (combinator == u'>' || combinator == u'+')
            break;
    }
    return false;
}

} // namespace carom::svg
