#pragma once

#include "core/drawing/drawing.h"
#include "core/model/explain/working.h"

#include <QHash>

namespace carom {

/// How far one line of text advances, in pixels.
using TextWidth = std::function<double(const QString&, TextStyle)>;

struct TextLine {
    Formula terms;
    TextStyle style;
    Vec2 at; // on the baseline
    /// A centred line stays by its object when a viewer's font is wider or narrower.
    bool centred = false;
};

/// With a space for each character that some format cannot hold, or that would end a line.
QString printableText(const QString& text);

/// Breaks text into lines, so that every format has the same ones.
class Typesetter {
public:
    /// `room` is the most that a line may take, in pixels.
    Typesetter(TextWidth textWidth, double room) : m_textWidth(std::move(textWidth)), m_room(room)
    {
    }

    /// The box that a label needs.
    Vec2 measure(const QString& text, TextStyle style);
    MeasureText measurer()
    {
        return [this](const QString& text, TextStyle style) { return measure(text, style); };
    }
    void setLabel(const Drawing::Text& label, std::vector<TextLine>& lines);
    /// Sets the formula from `corner` downwards, and returns its height.
    double setBlock(const Formula& formula, TextStyle style, const Vec2& corner, double room,
                    std::vector<TextLine>& lines);
    double width(const QString& text, TextStyle style);

private:
    QList<Formula> wrap(const Formula& formula, TextStyle style, double room);
    QList<Formula> wrapLabel(const QString& text, TextStyle style, Ink ink);
    qsizetype fittingLength(const QString& text, TextStyle style, double room);

    TextWidth m_textWidth;
    double m_room;
    QHash<std::pair<QString, int>, double> m_widths;
};

} // namespace carom
