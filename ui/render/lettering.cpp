#include "ui/render/lettering.h"

#include "ui/render/drawing_painter.h"

#include <QPainter>

namespace carom {
namespace {

const Vec2 textPadding(2, 0);

} // namespace

Lettering::Lettering(const QFont& base)
{
    const auto define = [&](TextStyle style, int pixels, QFont::Weight weight, bool italic) {
        QFont& font = m_fonts[std::size_t(style)] = base;
        font.setPixelSize(pixels);
        font.setWeight(weight);
        font.setItalic(italic);
    };
    define(TextStyle::Note, 13, QFont::Normal, false);
    define(TextStyle::Symbol, 15, QFont::DemiBold, true);
    define(TextStyle::Value, 13, QFont::Medium, false);
    define(TextStyle::Name, 12, QFont::Normal, false);
    define(TextStyle::Tick, 10, QFont::Normal, false);
}

Vec2 Lettering::measure(const QString& text, TextStyle style)
{
    const QSizeF size = laidOut(text, style).size();
    return Vec2(std::ceil(size.width()), std::ceil(size.height())) + 2 * textPadding;
}

void Lettering::paint(const Drawing& drawing, const Theme& theme, QPainter& painter)
{
    QColor backing = theme.color(Ink::Paper);
    backing.setAlphaF(0.5F);
    for (const Drawing::Text& text : drawing.texts) {
        if (text.style == TextStyle::Value || text.style == TextStyle::Tick)
            painter.fillRect(QRectF(toQt(text.box.min()), toQt(text.box.max())), backing);
        painter.setFont(m_fonts[std::size_t(text.style)]);
        painter.setPen(theme.color(text.ink));
        painter.drawStaticText(toQt(text.box.min() + textPadding), laidOut(text.text, text.style));
    }
}

const QStaticText& Lettering::laidOut(const QString& text, TextStyle style)
{
    auto& layouts = m_layouts[std::size_t(style)];
    if (const auto known = layouts.constFind(text); known != layouts.cend())
        return *known;
    // Live numbers are new in every frame.
    constexpr qsizetype mostRemembered = 600;
    if (layouts.size() > mostRemembered)
        layouts.clear();

    const qsizetype longest = style == TextStyle::Note ? 2000 : 200;
    QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    QStaticText layout(shown.replace(u'\n', QChar::LineSeparator));
    layout.setTextFormat(Qt::PlainText);
    const QFont& font = m_fonts[std::size_t(style)];
    layout.prepare({}, font);
    constexpr double widest = 400; // pixels
    if (layout.size().width() > widest) {
        layout.setTextWidth(widest);
        layout.prepare({}, font);
    }
    return *layouts.insert(text, layout);
}

} // namespace carom
