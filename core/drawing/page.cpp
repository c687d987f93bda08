#include "core/drawing/page.h"

#include "core/drawing/clipping.h"

namespace carom {
namespace {

using Form = Drawing::Form;

/// Wide enough that the cut ends of the widest line are out of sight.
constexpr double clipMargin = 16;

constexpr Style solidFill(Ink ink, Layer layer, float opacity = 1)
{
    return {ink, layer, Dash::Solid, 0, 0, opacity};
}

void appendArc(std::vector<Vec2>& points, const Vec2& center, double radius, double start,
               double sweep, int steps)
{
    for (int step = 0; step <= steps; ++step) {
        const double angle = start + sweep * step / steps;
        points.emplace_back(center + radius * Vec2(std::cos(angle), std::sin(angle)));
    }
}

} // namespace

Page::Page(const Viewport& viewport, Drawing& drawing)
    : m_viewport(viewport),
      m_clip(Vec2::Constant(-clipMargin), viewport.size + Vec2::Constant(clipMargin)),
      m_drawing(drawing)
{
}

void Page::placeLabels(const MeasureText& measure, double fussiness)
{
    carom::placeLabels(m_labels, m_viewport.size, measure, m_drawing, fussiness);
}

std::optional<Box> Page::visible() const
{
    return m_viewport.visible(clipMargin);
}

void Page::shape(const Shape& shape, const Style& style)
{
    if (const auto* straight = std::get_if<Straight>(&shape)) {
        line({m_viewport.toPage(straight->from), m_viewport.toPage(straight->to), straight->extent},
             style);
    } else if (const auto* round = std::get_if<Circle>(&shape)) {
        circle(m_viewport.toPage(round->center), round->radius * m_viewport.scale, style);
    } else if (const auto* polyline = std::get_if<Polyline>(&shape)) {
        outline(polyline->points, polyline->closed, style);
    } else if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        if (style.fill > 0)
            fill(*polygon, style);
        outline(polygon->outline, true, style);
        for (const Points& hole : polygon->holes)
            outline(hole, true, style);
    }
}

void Page::arrow(const Arrow& arrow, const Style& style)
{
    const Vec2 tail = m_viewport.toPage(arrow.from);
    const Vec2 tip = m_viewport.toPage(arrow.to());
    const double length = (tip - tail).norm();
    if (length < 1 || style.layer == Layer::Halo) {
        line({tail, tip}, style);
        return;
    }
    const double head = std::min(6.5 + 2.4 * style.width, 0.7 * length);
    const Vec2 back = (tail - tip) * (head / length);
    line({tail, tip + 0.7 * back}, style);
    if (!m_clip.contains(tip))
        return;
    const Vec2 wing = 0.36 * leftOf(back);
    m_drawing.add(Form::Area,
                  std::array<Vec2, 4>{tip, tip + back + wing, tip + 0.8 * back, tip + back - wing},
                  solidFill(style.ink, style.layer, style.opacity));
}

void Page::dot(const Vec2& at, Ink ink, DotStyle style)
{
    const Vec2 center = m_viewport.toPage(at);
    if (!m_clip.contains(center))
        return;
    if (style == DotStyle::Diamond) {
        const Vec2 right(7, 0);
        m_drawing.add(Form::Area,
                      std::array<Vec2, 4>{center + right, center + leftOf(right), center - right,
                                          center + rightOf(right)},
                      solidFill(ink, Layer::Dot));
        return;
    }
    circle(center, style == DotStyle::Small ? 2.8 : 4.6, solidFill(ink, Layer::Dot));
    if (style == DotStyle::Hollow)
        circle(center, 2.7, solidFill(Ink::Paper, Layer::Dot));
}

void Page::arc(const Vec2& vertex, const Vec2& a, const Vec2& b, double radius, Ink ink)
{
    const Vec2 center = m_viewport.toPage(vertex);
    if (m_clip.exteriorDistance(center) > radius)
        return;
    const Vec2 from = m_viewport.flipped(a);
    const Vec2 to = m_viewport.flipped(b);
    const double sweep = std::atan2(cross(from, to), from.dot(to));
    m_mapped.clear();
    appendArc(m_mapped, center, radius, std::atan2(from.y(), from.x()), sweep,
              1 + int(8 * std::abs(sweep)));
    m_drawing.add(Form::Path, m_mapped, guideStyle(ink, Dash::Solid));
    m_mapped.push_back(center);
    m_drawing.add(Form::Area, m_mapped, solidFill(ink, Layer::Trail, 0.12F));
}

void Page::rightAngle(const Vec2& corner, const Vec2& a, const Vec2& b, Ink ink)
{
    constexpr double side = 10;
    const Vec2 at = m_viewport.toPage(corner);
    const Vec2 u = side * m_viewport.flipped(a).normalized();
    const Vec2 v = side * m_viewport.flipped(b).normalized();
    path(std::array<Vec2, 3>{at + u, at + u + v, at + v}, guideStyle(ink, Dash::Solid));
}

void Page::legs(std::span<const Leg> legs, const Style& style)
{
    for (const Leg& leg : legs) {
        double duration = leg.duration;
        if (!std::isfinite(duration))
            duration = timeToLeave(leg, *visible());
        const double start = leg.start.time;
        m_mapped.assign(1, m_viewport.toPage(leg.start.center));
        if (leg.acceleration == Vec2::Zero())
            m_mapped.push_back(m_viewport.toPage(leg.start.center + duration * leg.start.velocity));
        else
            curve(leg, start, start + duration, 0);
        path(m_mapped, style);
    }
}

void Page::label(const Label& label)
{
    if (label.text.isEmpty())
        return;
    Label onPage = label;
    onPage.from = m_viewport.toPage(label.from);
    onPage.to = m_viewport.toPage(label.to);
    onPage.side = m_viewport.flipped(label.side);
    onPage.radius = label.radius * m_viewport.scale;
    const Vec2 anchor = (onPage.from + onPage.to) / 2;
    if (label.pinned) {
        onPage.from = onPage.to = anchor + *label.pinned;
        onPage.radius = 0;
    }
    const Box page(Vec2::Constant(-onPage.radius), m_viewport.size + Vec2::Constant(onPage.radius));
    if (const auto span = clip({onPage.from, onPage.to}, page)) {
        onPage.from = span->from;
        onPage.to = span->to;
        m_labels.push_back({onPage, m_owner, m_wanted || label.pinned, anchor});
    }
}

void Page::line(const Straight& straight, const Style& style)
{
    if (const auto seen = clip(straight, m_clip))
        m_drawing.add(Form::Path, std::array{seen->from, seen->to}, style);
}

void Page::path(std::span<const Vec2> points, const Style& style)
{
    const auto finishRun = [&] {
        if (!m_run.empty())
            m_drawing.add(Form::Path, m_run, style);
        m_run.clear();
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        const auto seen = clip({points[i - 1], points[i]}, m_clip);
        if (!seen)
            continue;
        if (m_run.empty() || m_run.back() != seen->from) {
            finishRun();
            m_run.push_back(seen->from);
        }
        m_run.push_back(seen->to);
    }
    finishRun();
}

void Page::circle(const Vec2& center, double radius, const Style& style)
{
    if (m_clip.exteriorDistance(center) > radius)
        return;
    if (radius > m_clip.diagonal().norm())
        hugeCircle(center, radius, style);
    else
        m_drawing.add(Form::Disc, std::array{center}, style, radius);
}

/// Only the arc that faces the page, since no painter is accurate at such a size.
void Page::hugeCircle(const Vec2& center, double radius, const Style& style)
{
    const Vec2 toPage = m_clip.center() - center;
    const double reach = m_clip.diagonal().norm() / 2;
    if (toPage.norm() + reach < radius) {
        m_mapped = {m_clip.corner(Box::BottomLeft), m_clip.corner(Box::BottomRight),
                    m_clip.corner(Box::TopRight), m_clip.corner(Box::TopLeft)};
    } else {
        const double half = std::asin(std::min(1.0, reach / toPage.norm()));
        m_mapped.clear();
        appendArc(m_mapped, center, radius, std::atan2(toPage.y(), toPage.x()) - half, 2 * half,
                  128);
        path(m_mapped, style);
        m_mapped.push_back(center);
        clipRing(m_mapped, m_clip);
    }
    if (style.fill > 0 && !m_mapped.empty())
        m_drawing.add(Form::Area, m_mapped, solidFill(style.ink, Layer::Trail, style.fill));
}

void Page::outline(const Points& points, bool closed, const Style& style)
{
    m_mapped.clear();
    for (const Vec2& point : points)
        m_mapped.push_back(m_viewport.toPage(point));
    if (closed)
        m_mapped.push_back(m_mapped.front());
    path(m_mapped, style);
}

/// The rings become one, by ways out and back from its first corner, which enclose nothing.
void Page::fill(const Polygon& polygon, const Style& style)
{
    m_run.clear();
    const auto addRing = [this](const Points& ring) {
        m_mapped.clear();
        for (const Vec2& point : ring)
            m_mapped.push_back(m_viewport.toPage(point));
        clipRing(m_mapped, m_clip);
        if (m_mapped.empty())
            return;
        m_run.insert(m_run.end(), m_mapped.begin(), m_mapped.end());
        m_run.push_back(m_mapped.front());
        m_run.push_back(m_run.front());
    };
    addRing(polygon.outline);
    std::ranges::for_each(polygon.holes, addRing);
    if (!m_run.empty())
        m_drawing.add(Form::Area, m_run, solidFill(style.ink, Layer::Trail, style.fill));
    m_run.clear();
}

/// Appends the leg between two times, halving until it is flat or out of sight.
void Page::curve(const Leg& leg, double from, double to, int depth)
{
    constexpr double flatEnough = 0.15; // pixels
    constexpr int deepest = 24;
    const double halfway = (from + to) / 2;
    const Vec2 start = m_mapped.back();
    const Vec2 middle = m_viewport.toPage(leg.at(halfway).center);
    const Vec2 end = m_viewport.toPage(leg.at(to).center);
    const double bulge = (middle - (start + end) / 2).norm();
    const bool unseen = m_clip.exteriorDistance(Box(start).extend(end)) > 2 * bulge;
    if (depth == deepest || (depth > 1 && (bulge < flatEnough || unseen))) {
        m_mapped.push_back(end);
        return;
    }
    curve(leg, from, halfway, depth + 1);
    curve(leg, halfway, to, depth + 1);
}

} // namespace carom
