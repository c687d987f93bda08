#include "ui/render/lettering.h"

#include "core/drawing/look.h"
#include "ui/render/drawing_painter.h"

#include <QPainter>

namespace carom {
namespace {

const Vec2 textPadding(2, 0);

} // namespace

QFont fontFor(TextStyle style, QFont base)
{
    const Typeface& face = typefaces[std::size_t(style)];
    base.setPixelSize(face.pixels);
    base.setWeight(QFont::Weight(face.weight));
    base.setItalic(face.italic);
    return base;
}

Lettering::Lettering(const QFont& base)
{
    for (std::size_t style = 0; style < styleCount; ++style)
        m_fonts[style] = fontFor(TextStyle(style), base);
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

    QStaticText layout(shortened(text, style).replace(u'\n', QChar::LineSeparator));
    layout.setTextFormat(Qt::PlainText);
    const QFont& font = m_fonts[std::size_t(style)];
    layout.prepare({}, font);
    if (layout.size().width() > widestText) {
        layout.setTextWidth(widestText);
        layout.prepare({}, font);
    }
    return *layouts.insert(text, layout);
}

} // namespace carom
