#pragma once

#include "core/drawing/drawing.h"
#include "ui/render/theme.h"

#include <QFont>
#include <QHash>
#include <QStaticText>

class QPainter;

namespace carom {

QFont fontFor(TextStyle style, QFont base);

/// Measures and paints a drawing's texts. They are always plain text, and laid out once.
class Lettering {
public:
    explicit Lettering(const QFont& base);

    Vec2 measure(const QString& text, TextStyle style);
    void paint(const Drawing& drawing, const Theme& theme, QPainter& painter);

private:
    const QStaticText& laidOut(const QString& text, TextStyle style);

    static constexpr std::size_t styleCount = 5;
    std::array<QFont, styleCount> m_fonts;
    std::array<QHash<QString, QStaticText>, styleCount> m_layouts;
};

} // namespace carom
