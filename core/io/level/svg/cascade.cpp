#include "core/io/level/svg/cascade.h"

#include <QRegularExpression>

namespace carom::svg {
namespace {

constexpr quint64 mostMatchingSteps = 50'000'000;
constexpr quint64 mostRules = 200'000;

constexpr std::array<const char*, PropertyCount> propertyNames{
    "fill",       "fill-rule", "fill-opacity", "stroke",    "stroke-width",     "stroke-opacity",
    "visibility", "display",   "opacity",      "transform", "transform-origin", "transform-box",
    "clip-path",  "mask"};

QString withoutComments(QStringView css)
{
    QString plain;
    for (qsizetype start = css.indexOf(u"/*"); start >= 0; start = css.indexOf(u"/*")) {
        plain += css.first(start);
        const qsizetype end = css.indexOf(u"*/", start + 2);
        css = end < 0 ? QStringView() : css.sliced(end + 2);
    }
    return plain.append(css);
}

/// Whatever its unit.
bool isZero(QStringView amount)
{
    while (!amount.isEmpty() && (amount.back().isLetter() || amount.back() == u'%'))
        amount.chop(1);
    bool isNumber = false;
    return amount.toDouble(&isNumber) <= 0 && isNumber;
}

bool isPaint(QStringView paint, const Document& document)
{
    static const QRegularExpression server(R"re(^url\(\s*["']?#([^"')]*)["']?\s*\)\s*(.*))re");
    static const QRegularExpression clear(
        R"re(^(none|transparent|#\w{3}0|#\w{6}00|\w+\((([^,]*,){3}|[^/]*/)\s*[0.]+%?\s*\))$)re",
        QRegularExpression::CaseInsensitiveOption);
    QString colour = paint.toString();
    if (const auto link =
            paint.startsWith(u"url") ? server.match(colour) : QRegularExpressionMatch();
        link.hasMatch()) {
        if (document.withId(link.captured(1)))
            return true;
        colour = link.captured(2);
    }
    return !colour.isEmpty() && !clear.match(colour).hasMatch();
}

} // namespace

bool Style::is(Property property, QStringView keyword) const
{
    return keyword.compare(values[property], Qt::CaseInsensitive) == 0;
}

bool Style::hidesAll() const
{
    return is(Display, u"none") || isZero(values[Opacity]);
}

bool Style::isInvisible() const
{
    return is(Visibility, u"hidden") || is(Visibility, u"collapse");
}

bool Style::fills(const Document& document) const
{
    return (values[Fill].isEmpty() || isPaint(values[Fill], document)) &&
           !isZero(values[FillOpacity]);
}

bool Style::strokes(const Document& document) const
{
    return isPaint(values[Stroke], document) && !isZero(values[StrokeOpacity]) &&
           !isZero(values[StrokeWidth]);
}

Cascade::Cascade(const Document& document, LevelImport& import)
    : m_document(document), m_steps(mostMatchingSteps, Messages::tr("tests of style rules")),
      m_selectors(mostRules, Messages::tr("style rules"))
{
    const QString css = withoutComments(document.styleSheets()).remove("<!--").remove("-->");
    qsizetype start = 0;
    qsizetype opening = 0;
    int depth = 0;
    for (qsizetype i = 0; i < css.size(); ++i) {
        if (css[i] == u'{' && depth++ == 0) {
            opening = i;
        } else if (css[i] == u'}' && depth > 0 && --depth == 0) {
            addRules(css.sliced(start, opening - start).trimmed(),
                     QStringView(css).sliced(opening + 1, i - opening - 1), import);
            start = i + 1;
        } else if (css[i] == u';' && depth == 0) {
            if (QStringView(css).sliced(start, i - start).contains(u"@import"))
                import.skip(Messages::tr("style sheets in other files are not read"));
            start = i + 1;
        }
    }
    std::ranges::stable_sort(m_rules, {},
                             [](const Rule& rule) { return rule.selector.specificity(); });
    for (std::size_t i = 0; i < m_rules.size(); ++i)
        m_rulesByKey[m_rules[i].selector.key()].push_back(i);
}

void Cascade::addRules(const QString& selectors, QStringView block, LevelImport& import)
{
    const auto skip = [&](const QString& rule) {
        import.skip(Messages::tr("the style rule \"%1\" is not applied").arg(rule.left(80)));
    };
    if (selectors.startsWith(u'@')) {
        if (!selectors.startsWith(u"@font-face"))
            skip(selectors);
        return;
    }
    const std::vector<Declaration> declarations = declarationsIn(block);
    if (declarations.empty())
        return;
    m_selectors.spend(selectors.count(u',') + 1, {import.path});
    for (const QString& text : selectors.split(u',', Qt::SkipEmptyParts)) {
        if (std::optional<Selector> selector = Selector::parse(text.trimmed()))
            m_rules.push_back({std::move(*selector), declarations});
        else
            skip(text.trimmed());
    }
}

std::vector<Cascade::Declaration> Cascade::declarationsIn(QStringView block)
{
    std::vector<Declaration> declarations;
    for (const QStringView item : block.tokenize(u';')) {
        const qsizetype colon = item.indexOf(u':');
        const QStringView name = item.first(std::max<qsizetype>(colon, 0)).trimmed();
        const auto* const known = std::ranges::find_if(propertyNames, [&](const char* property) {
            return name.compare(QLatin1String(property), Qt::CaseInsensitive) == 0;
        });
        if (known == propertyNames.end())
            continue;
        const QStringView value = item.sliced(colon + 1);
        const qsizetype mark = value.indexOf(u'!');
        const Declaration declaration{Property(known - propertyNames.data()),
                                      (mark < 0 ? value : value.first(mark)).trimmed().toString(),
                                      mark >= 0};
        std::erase_if(declarations, [&](const Declaration& earlier) {
            return earlier.property == declaration.property &&
                   earlier.important == declaration.important;
        });
        declarations.push_back(declaration);
    }
    return declarations;
}

Style Cascade::styleOf(const Element& element, const Style& parent)
{
    Style style;
    for (int i = 0; i < PropertyCount; ++i)
        style.values[i] = element.attribute(propertyNames[i]).trimmed().toString();

    std::array<bool, PropertyCount> important{};
    const auto apply = [&](const std::vector<Declaration>& declarations) {
        for (const Declaration& declaration : declarations) {
            if (declaration.important || !important[declaration.property]) {
                style.values[declaration.property] = declaration.value;
                important[declaration.property] = declaration.important;
            }
        }
    };
    if (!m_rules.empty()) {
        const FilePlace where = m_document.placeOf(element);
        const Selector::OnSteps spend = [&](quint64 steps) { m_steps.spend(steps, where); };
        std::vector<std::size_t> matching;
        for (const QString& key : Selector::keysOf(element))
            if (const auto rules = m_rulesByKey.constFind(key); rules != m_rulesByKey.constEnd())
                for (const std::size_t rule : *rules)
                    if (m_rules[rule].selector.matches(element, spend))
                        matching.push_back(rule);
        std::ranges::sort(matching);
        for (const std::size_t rule : matching) {
            spend(1 + m_rules[rule].declarations.size());
            apply(m_rules[rule].declarations);
        }
    }
    apply(declarationsIn(withoutComments(element.attribute("style"))));

    for (int i = 0; i < PropertyCount; ++i) {
        if (style.is(Property(i), u"initial"))
            style.values[i].clear();
        else if (style.is(Property(i), u"inherit") || (i < Display && style.values[i].isEmpty()))
            style.values[i] = parent.values[i];
    }
    return style;
}

} // namespace carom::svg
