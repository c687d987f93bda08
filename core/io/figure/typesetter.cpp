#include "core/io/figure/typesetter.h"

#include "core/drawing/look.h"
#include "core/model/explain/numbers.h"

#include <QTextBoundaryFinder>

namespace carom {
namespace {

constexpr double labelPadding = 2; // pixels, to the left and right

double lineHeight(TextStyle style)
{
    return std::ceil(1.21 * typefaces[std::size_t(style)].pixels);
}

double ascent(TextStyle style)
{
    return 0.97 * typefaces[std::size_t(style)].pixels;
}

/// The terms of `count` characters from `first` on, with neighbours of one ink joined.
Formula sliceOf(const Formula& formula, qsizetype first, qsizetype count)
{
    Formula slice;
    for (const Term& term : formula) {
        const QString text = printableText(term.text.mid(first, count));
        first -= term.text.size();
        if (!slice.isEmpty() && slice.back().ink == term.ink)
            slice.back().text += text;
        else if (!text.isEmpty())
            slice.push_back({text, term.ink});
    }
    return slice;
}

} // namespace

QString printableText(const QString& text)
{
    QList<uint> characters = text.toUcs4();
    for (uint& c : characters)
        if (QChar::category(c) == QChar::Other_Control || QChar::isNonCharacter(c) ||
            c == QChar::LineSeparator || c == QChar::ParagraphSeparator)
            c = u' ';
    return QString::fromUcs4(reinterpret_cast<const char32_t*>(characters.constData()),
                             characters.size());
}

double Typesetter::width(const QString& text, TextStyle style)
{
    const std::pair key(text, int(style));
    if (const auto known = m_widths.constFind(key); known != m_widths.cend())
        return *known;
    return m_widths[key] = m_textWidth(printableText(text), style);
}

Vec2 Typesetter::measure(const QString& text, TextStyle style)
{
    Vec2 size = Vec2::Zero();
    for (const QList<Formula> lines = wrapLabel(text, style, {}); const Formula& line : lines)
        size = {std::max(size.x(), width(plainText(line), style)), size.y() + lineHeight(style)};
    return {std::ceil(size.x()) + 2 * labelPadding, size.y()};
}

void Typesetter::setLabel(const Drawing::Text& label, std::vector<TextLine>& lines)
{
    const QList<Formula> wrapped = wrapLabel(label.text, label.style, label.ink);
    const bool centred = wrapped.size() == 1 && label.style != TextStyle::Note;
    Vec2 at(centred ? label.box.center().x() : label.box.min().x() + labelPadding,
            label.box.min().y() + ascent(label.style));
    for (const Formula& line : wrapped) {
        if (!line.isEmpty())
            lines.push_back({line, label.style, at, centred});
        at.y() += lineHeight(label.style);
    }
}

double Typesetter::setBlock(const Formula& formula, TextStyle style, const Vec2& corner,
                            double room, std::vector<TextLine>& lines)
{
    double height = 0;
    for (const QList<Formula> wrapped = wrap(formula, style, room); const Formula& line : wrapped) {
        if (!line.isEmpty())
            lines.push_back({line, style, corner + Vec2(0, height + ascent(style))});
        height += lineHeight(style) + 2;
    }
    return height;
}

QList<Formula> Typesetter::wrapLabel(const QString& text, TextStyle style, Ink ink)
{
    return wrap({{shortened(text, style), ink}}, style,
                std::min(widestText, m_room - 2 * labelPadding - 1));
}

QList<Formula> Typesetter::wrap(const Formula& formula, TextStyle style, double room)
{
    const QString text = plainText(formula);
    QList<Formula> lines;
    for (qsizetype first = 0; first < text.size();) {
        const QString paragraph = text.mid(first).section(u'\n', 0, 0);
        const qsizetype taken = fittingLength(paragraph, style, room);
        qsizetype shown = taken;
        while (shown > 0 && paragraph[shown - 1].isSpace())
            --shown;
        lines << sliceOf(formula, first, shown);
        first += taken + (taken == paragraph.size());
    }
    return lines;
}

/// Breaks between words if it can, and takes at least one character.
qsizetype Typesetter::fittingLength(const QString& text, TextStyle style, double room)
{
    if (text.size() < 400 && width(text, style) <= room)
        return text.size();
    qsizetype length = 0;
    for (const auto type : {QTextBoundaryFinder::Line, QTextBoundaryFinder::Grapheme}) {
        QTextBoundaryFinder finder(type, withPairsWhole(text));
        for (qsizetype next = finder.toNextBoundary(); next > 0; next = finder.toNextBoundary()) {
            if (width(text.left(next), style) > room &&
                (length > 0 || type == QTextBoundaryFinder::Line))
                break;
            length = next;
        }
        if (length > 0)
            break;
    }
    return length;
}

} // namespace carom
