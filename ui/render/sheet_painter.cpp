#include "ui/render/sheet_painter.h"

#include "ui/render/drawing_painter.h"
#include "ui/render/lettering.h"
#include "ui/render/raster.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>
#include <QTextLayout>

namespace carom {
namespace {

QFont sheetFont(TextStyle style)
{
    QFont font(fontFamily);
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return fontFor(style, font);
}

class SheetPainter {
public:
    /// `image` is the painter's device, if that is an image.
    SheetPainter(const Sheet& sheet, QPainter& painter, QImage* image)
        : m_sheet(sheet), m_painter(painter), m_image(image)
    {
    }

    void paint()
    {
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        const bool captioned = !m_sheet.captions.empty();
        if (captioned)
            m_painter.setClipRect(QRectF({}, toQt(m_sheet.pictureSize)));
        paintParts(m_sheet.parts);
        if (captioned)
            m_painter.setClipping(false);
        paintParts(m_sheet.captions);
    }

private:
    QColor color(Ink ink, float opacity = 1) const
    {
        QColor shade = QColor::fromRgb(m_sheet.shade(ink));
        shade.setAlphaF(opacity);
        return shade;
    }

    QPen pen(const Style& style) const
    {
        if (style.width == 0)
            return Qt::NoPen;
        QPen line(color(style.ink, style.opacity), style.width, Qt::SolidLine, Qt::RoundCap,
                  Qt::RoundJoin);
        if (const DashPattern pattern = dashPatternOf(style); style.dash != Dash::Solid)
            line.setDashPattern({pattern.dash / style.width, pattern.gap / style.width});
        return line;
    }

    void paintParts(std::span<const Sheet::Part> parts)
    {
        for (const Sheet::Part& part : parts) {
            forEachRun(part.marks, [&](std::span<const Drawing::Mark> run) {
                if (m_image && part.inBulk && run.front().form == Drawing::Form::Path)
                    rasterise(run);
                else
                    collect(run, part.inBulk);
            });
            if (!part.lines.empty())
                finishPath();
            for (const TextLine& line : part.lines)
                write(line);
        }
        finishPath();
    }

    /// QPainter would take seconds over the lines of a large level.
    void rasterise(std::span<const Drawing::Mark> run)
    {
        finishPath();
        const double scale = m_painter.transform().m11();
        const Style& style = run.front().style;
        // Only the picture's rows, since Raster knows nothing of the painter's clip.
        QImage picture(m_bits, m_image->width(),
                       std::min(m_image->height(), qRound(m_sheet.pictureSize.y() * scale)),
                       m_image->bytesPerLine(), m_image->format());
        Raster raster(picture);
        const Raster::Pen line = rasterPen(style, color(style.ink).rgb(), float(scale));
        for (const Drawing::Mark& mark : run)
            raster.path(m_sheet.pointsOf(mark), scale, line);
    }

    /// Lines of the bulk are joined into long paths, which keeps a PDF small and quick.
    void collect(std::span<const Drawing::Mark> run, bool inBulk)
    {
        const Drawing::Mark& mark = run.front();
        constexpr int longestJoined = 2000;
        if (!inBulk || !m_begun || !shareStroke(*m_begun, mark) ||
            m_path.elementCount() > longestJoined)
            finishPath();
        m_begun = &mark;
        // The edge of such a tint lies under a line.
        m_smooth = !inBulk || mark.form != Drawing::Form::Area;
        if (mark.form == Drawing::Form::Disc) {
            m_path.addEllipse(toQt(m_sheet.points[mark.first]), mark.radius, mark.radius);
            return;
        }
        forEachOutline(m_sheet, run, [this](std::span<const Vec2> points, bool closed) {
            m_path.moveTo(toQt(points.front()));
            for (const Vec2& point : points.subspan(1))
                m_path.lineTo(toQt(point));
            if (closed)
                m_path.closeSubpath();
        });
    }

    void finishPath()
    {
        if (!m_begun)
            return;
        const Style& style = m_begun->style;
        const bool filled = m_begun->form != Drawing::Form::Path && style.fill > 0;
        if (m_image)
            m_painter.setRenderHint(QPainter::Antialiasing, m_smooth);
        m_painter.setPen(pen(style));
        m_painter.setBrush(filled ? QBrush(color(style.ink, style.fill)) : QBrush());
        m_painter.drawPath(m_path);
        m_path.clear();
        m_begun = nullptr;
    }

    void write(const TextLine& line)
    {
        QPointF at = toQt(line.at);
        if (line.centred)
            at.rx() -= m_width(plainText(line.terms), line.style) / 2;
        for (const Term& term : line.terms) {
            m_painter.setPen(color(term.ink));
            writeTerm(term.text, sheetFont(line.style), at);
            at.rx() += m_width(term.text, line.style);
        }
    }

    /// Shaping kerns, but also picks variants of signs that could not be copied out of a PDF as
    /// text. So the shaped places are kept, with each character's own glyph.
    void writeTerm(const QString& text, const QFont& font, const QPointF& at)
    {
        QTextLayout layout(text, font);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        QList<QGlyphRun> runs = layout.glyphRuns();
        const bool simple =
            std::ranges::all_of(text, [](QChar c) { return c.script() <= QChar::Script_Cyrillic; });
        for (QGlyphRun& run : runs) {
            if (const QList<quint32> own = run.rawFont().glyphIndexesForString(text);
                simple && runs.size() == 1 && own.size() == run.positions().size())
                run.setGlyphIndexes(own);
            m_painter.drawGlyphRun(at - QPointF(0, line.ascent()), run);
        }
    }

    const Sheet& m_sheet;
    QPainter& m_painter;
    QImage* m_image;
    uchar* m_bits = m_image ? m_image->bits() : nullptr;
    TextWidth m_width = sheetTextWidth();
    QPainterPath m_path;
    const Drawing::Mark* m_begun = nullptr; // the last mark in m_path
    bool m_smooth = true;
};

} // namespace

TextWidth sheetTextWidth()
{
    return [](const QString& text, TextStyle style) {
        return QFontMetricsF(sheetFont(style)).horizontalAdvance(text);
    };
}

QSize imageSizeOf(const Sheet& sheet, double scale)
{
    return QSize(qRound(sheet.size.x() * scale), qRound(sheet.size.y() * scale)).expandedTo({1, 1});
}

QImage imageOf(const Sheet& sheet, double scale)
{
    QImage image(imageSizeOf(sheet, scale),
                 sheet.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        return image;
    image.fill(sheet.transparent ? Qt::transparent : QColor::fromRgb(sheet.shade(Ink::Paper)));
    QPainter painter(&image);
    painter.scale(scale, scale);
    SheetPainter(sheet, painter, &image).paint();
    painter.end();
    const int dotsPerMetre = qRound(1000 * pixelsPerMm * scale);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    image.setText("Title", sheet.title);
    return image;
}

QByteArray pdfOf(const Sheet& sheet)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(sheet.title);
    writer.setCreator("Carom");
    writer.setResolution(int(pixelsPerInch));
    const Vec2 points = (sheet.size * 72 / pixelsPerInch).cwiseMax(1);
    writer.setPageLayout(
        {QPageSize(QSizeF(points.x(), points.y()), QPageSize::Point, {}, QPageSize::ExactMatch),
         QPageLayout::Portrait, QMarginsF()});
    QPainter painter(&writer);
    // Qt rounds a page to whole points, so the paper reaches a little further.
    if (!sheet.transparent)
        painter.fillRect(QRectF({}, toQt(sheet.size + Vec2(1, 1))),
                         QColor::fromRgb(sheet.shade(Ink::Paper)));
    SheetPainter(sheet, painter, nullptr).paint();
    painter.end();
    return buffer.data();
}

} // namespace carom
