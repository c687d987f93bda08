#include "core/report/svg_view.h"

#include "core/drawing/clipping.h"
#include "core/drawing/grid.h"
#include "core/io/xml_text.h"
#include "core/model/explain/numbers.h"

namespace carom::report {
namespace {

QString pixels(double value)
{
    return QString::number(std::round(value * 10) / 10 + 0.0, 'g', 12);
}

QString pixels(const Vec2& pixel)
{
    return pixels(pixel.x()) + u' ' + pixels(pixel.y());
}

QString pathElement(const char* style, const QString& data)
{
    return data.isEmpty() ? data : QString(R"(<path class="%1" d="%2"/>)").arg(style, data);
}

} // namespace

QString escaped(const QString& text)
{
    return xmlText(text).toHtmlEscaped();
}

SvgView::SvgView(const Box& shown, const Vec2& size, YAxis yAxis)
    : m_size(size), m_center(shown.center())
{
    const double least = std::max(tolerance(magnitude(m_center)), 1 / largestNumber);
    const double scale = size.cwiseQuotient(shown.sizes().cwiseMax(least)).minCoeff();
    m_scale = Vec2(scale, yAxis == YAxis::Up ? -scale : scale);
    const Vec2 half = size / (2 * scale);
    m_box = Box(m_center - half, m_center + half);
    m_reach = Box(m_center - 1.1 * half, m_center + 1.1 * half);
}

Vec2 SvgView::pixelOf(const Vec2& point) const
{
    return m_size / 2 + (point - m_center).cwiseProduct(m_scale);
}

QString SvgView::ringData(std::vector<Vec2> ring) const
{
    clipRing(ring, m_reach);
    QString data;
    Vec2 last = Vec2::Constant(largestNumber);
    for (const Vec2& point : ring) {
        if (const Vec2 pixel = pixelOf(point); (pixel - last).norm() > 0.3) {
            data += (data.isEmpty() ? "M" : " ") + pixels(pixel);
            last = pixel;
        }
    }
    return data.isEmpty() ? data : data + u'Z';
}

QString SvgView::lineData(const Shape& shape) const
{
    QString data;
    Vec2 last = Vec2::Constant(largestNumber);
    forEachEdge(shape, [&](const Straight& edge) {
        const auto part = clip(edge, m_reach);
        if (!part)
            return;
        const bool starts = (pixelOf(part->from) - last).norm() > 0.3;
        if (starts)
            data += u'M' + pixels(pixelOf(part->from));
        if (starts || (pixelOf(part->to) - last).norm() > 0.3) {
            last = pixelOf(part->to);
            data += u' ' + pixels(last);
        }
    });
    return data;
}

QString SvgView::mosaicData(const Walls& index) const
{
    const int cell = int(std::ceil(std::sqrt(m_size.prod() / 16'000)));
    const auto isWall = [&](int x, int y) {
        const Vec2 pixel = Vec2(x, y) + Vec2::Constant(cell / 2.0);
        const auto nearest = index.closest(m_center + (pixel - m_size / 2).cwiseQuotient(m_scale));
        return x < m_size.x() && nearest && nearest->distance * scale() < 0.05;
    };
    QString data;
    for (int y = 0; y < m_size.y(); y += cell) {
        for (int x = 0; x < m_size.x(); x += cell) {
            const int start = x;
            while (isWall(x, y))
                x += cell;
            if (x > start)
                data += QString("M%1 %2H%3v%4H%1").arg(start).arg(y).arg(x).arg(cell);
        }
    }
    return data;
}

void SvgView::walls(const NearWalls& near, qsizetype mostBytes)
{
    const QString before = std::exchange(m_elements, {});
    QString solids;
    QString thin;
    for (const Shape& shape : near.within(m_reach)) {
        if (const auto* polygon = std::get_if<Polygon>(&shape)) {
            solids += ringData({polygon->outline.begin(), polygon->outline.end()});
            for (const Points& hole : polygon->holes)
                if (solids.size() <= mostBytes)
                    solids += ringData({hole.begin(), hole.end()});
        } else if (const auto* round = std::get_if<Circle>(&shape)) {
            circle("solid", *round);
        } else {
            thin += lineData(shape);
        }
        if (solids.size() + thin.size() + m_elements.size() > mostBytes) {
            m_elements = before + pathElement("mosaic", mosaicData(near.index()));
            return;
        }
    }
    m_elements = before + m_elements + pathElement("solid", solids) + pathElement("thin", thin);
}

void SvgView::path(const char* style, std::span<const Vec2> points)
{
    m_elements += pathElement(style, lineData(Polyline{std::vector(points.begin(), points.end())}));
}

void SvgView::circle(const char* style, const Circle& circle)
{
    if (boundsOf(circle).intersects(m_box))
        dot(style, pixelOf(circle.center), circle.radius * scale());
}

void SvgView::scaleBar()
{
    const double length = GridSpacing(scale() / 2).minor();
    const Vec2 start(10, m_size.y() - 10);
    line("bar", start, start + Vec2(length * scale(), 0));
    text("key", start - Vec2(0, 6), formatNumber(length));
}

void SvgView::dot(const char* style, const Vec2& pixel, double radius)
{
    m_elements += QString(R"(<circle class="%1" cx="%2" cy="%3" r="%4"/>)")
                      .arg(style, pixels(pixel.x()), pixels(pixel.y()), pixels(radius));
}

void SvgView::line(const char* style, const Vec2& from, const Vec2& to)
{
    m_elements += pathElement(style, u'M' + pixels(from) + u' ' + pixels(to));
}

void SvgView::text(const char* style, const Vec2& pixel, const QString& text)
{
    m_elements += QString(R"(<text class="%1" x="%2" y="%3">%4</text>)")
                      .arg(style, pixels(pixel.x()), pixels(pixel.y()), escaped(text));
}

void SvgView::inset(const SvgView& other, const Vec2& pixel)
{
    const QString size = QString(R"(width="%1" height="%2")")
                             .arg(pixels(other.m_size.x()), pixels(other.m_size.y()));
    m_elements += QString(R"(<svg x="%1" y="%2" %3><rect class="paper" %3/>%4)"
                          R"(<rect class="frame" %3/></svg>)")
                      .arg(pixels(pixel.x()), pixels(pixel.y()), size, other.m_elements);
}

QString SvgView::svg(const QString& description) const
{
    return QString(R"(<svg viewBox="0 0 %1" role="img" aria-label="%2">%3</svg>)")
        .arg(pixels(m_size), escaped(description), m_elements);
}

} // namespace carom::report
