#include "core/level/curves.h"

#include "core/geometry/projection.h"

namespace carom {
namespace {

// Half of what is promised. Chords all lie on one side of a curve, so their errors in area add up.
constexpr double chordError = 0.025;
constexpr double chordErrorPerRadius = 0.0005;
constexpr double mostChordsPerQuarter = 16384;
constexpr int deepestHalving = 14;

template <class Move>
Shape withPointsMoved(const Shape& shape, const Move& move)
{
    const auto moveAll = [&](const Points& points) {
        std::vector<Vec2> moved(points.size());
        std::transform(points.begin(), points.end(), moved.begin(), move);
        return Points(std::move(moved));
    };
    return std::visit(Overloaded{
                          [&](const Circle& circle) -> Shape {
                              return Circle{move(circle.center), circle.radius};
                          },
                          [&](const Straight& line) -> Shape {
                              return Straight{move(line.from), move(line.to), line.extent};
                          },
                          [&](const Polyline& line) -> Shape {
                              return Polyline{moveAll(line.points), line.closed};
                          },
                          [&](const Polygon& polygon) -> Shape {
                              Polygon moved{moveAll(polygon.outline), {}};
                              for (const Points& hole : polygon.holes)
                                  moved.holes.push_back(moveAll(hole));
                              return moved;
                          },
                      },
                      shape);
}

/// The long and short half axes of what the map makes of the unit circle.
std::pair<double, double> halfAxes(const Eigen::Matrix2d& m)
{
    const double turning = std::hypot(m(0, 0) + m(1, 1), m(1, 0) - m(0, 1)) / 2;
    const double mirroring = std::hypot(m(0, 0) - m(1, 1), m(1, 0) + m(0, 1)) / 2;
    return {turning + mirroring, std::abs(turning - mirroring)};
}

/// The box, grown by an ellipse with the given radii.
Polygon roundedBox(const Box& core, const Vec2& radii, const Affine& map)
{
    const double radius = halfAxes(map.linear() * radii.asDiagonal()).first;
    const double error = std::min(chordErrorPerRadius, chordError / radius);
    const double needed = std::ceil(std::numbers::pi / 4 / std::acos(1 - error));
    const int chords = int(needed < mostChordsPerQuarter ? needed : mostChordsPerQuarter);
    const std::array corners{Box::TopRight, Box::TopLeft, Box::BottomLeft, Box::BottomRight};
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (int i = 0; i <= chords; ++i) {
            const Vec2 way = turnByDegrees(90 * (quarter + double(i) / chords)).linear().col(0);
            const Vec2 point = map * Vec2(core.corner(corners[quarter]) + radii.cwiseProduct(way));
            if (points.empty() || (point != points.back() && point != points.front()))
                points.push_back(point);
        }
    }
    return {std::move(points), {}};
}

void appendHalves(std::vector<Vec2>& points, const std::array<Vec2, 4>& curve, int depth)
{
    const auto& [a, b, c, d] = curve;
    const Vec2 chord = d - a;
    const auto offChord = [&](const Vec2& control) {
        const Vec2 offset = control - curve[0];
        const double t = chord.isZero(0) ? 0 : offset.dot(chord) / chord.squaredNorm();
        return (offset - std::clamp(t, 0.0, 1.0) * chord).norm();
    };
    // An arc that strays by s from a chord of length l has a radius of l² / 8s.
    const double stray = 0.75 * std::max(offChord(b), offChord(c));
    const bool strays =
        stray > chordError || (stray > chordError / 1000 &&
                               8 * stray * stray > chordErrorPerRadius * chord.squaredNorm());
    if (!strays || depth == deepestHalving) {
        points.push_back(d);
        return;
    }
    const Vec2 middle = (a + 3 * b + 3 * c + d) / 8;
    appendHalves(points, {a, (a + b) / 2, (a + 2 * b + c) / 4, middle}, depth + 1);
    appendHalves(points, {middle, (b + 2 * c + d) / 4, (c + d) / 2, d}, depth + 1);
}

} // namespace

Affine turnByDegrees(double degrees)
{
    int quarters = 0;
    const double rest = toRadians(std::remquo(degrees, 90.0, &quarters));
    Vec2 way(std::cos(rest), std::sin(rest));
    for (int i = 0; i < (quarters & 3); ++i)
        way = leftOf(way);
    Affine turn = Affine::Identity();
    turn.linear() << way, leftOf(way);
    return turn;
}

Shape transformed(const Shape& shape, const Affine& map)
{
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        const Vec2 radii = Vec2::Constant(circle->radius);
        return ellipseIn({-radii, radii}, map * Eigen::Translation2d(circle->center));
    }
    return withPointsMoved(shape, [&](const Vec2& point) -> Vec2 { return map * point; });
}

Shape shifted(const Shape& shape, const Vec2& offset)
{
    if (offset.isZero(0))
        return shape;
    return withPointsMoved(shape, [&](const Vec2& point) -> Vec2 { return point + offset; });
}

bool isUnbounded(const Shape& wall)
{
    const auto* straight = std::get_if<Straight>(&wall);
    return straight && straight->extent != Extent::Segment;
}

bool isThin(const Shape& wall)
{
    return std::holds_alternative<Straight>(wall) || std::holds_alternative<Polyline>(wall);
}

Points straightened(const Points& points, bool closed, double slack)
{
    const auto isOnTheWay = [&](const Vec2& from, const Vec2& point, const Vec2& to) {
        return projectOnto(point, {from, to}).offset.squaredNorm() <= slack * slack;
    };
    std::vector<Vec2> kept;
    kept.reserve(points.size());
    for (const Vec2& point : points) {
        if (!kept.empty() && (point - kept.back()).squaredNorm() <= slack * slack)
            continue;
        if (kept.size() > 1 && isOnTheWay(kept.end()[-2], kept.back(), point))
            kept.pop_back();
        kept.push_back(point);
    }
    while (closed && kept.size() > 2 && isOnTheWay(kept.end()[-2], kept.back(), kept[0]))
        kept.pop_back();
    if (closed && kept.size() > 2 && isOnTheWay(kept.back(), kept[0], kept[1]))
        kept.erase(kept.begin());
    return kept.size() == points.size() ? points : Points(std::move(kept));
}

Polygon rectangleOf(const Box& box)
{
    return {{box.min(), box.corner(Box::BottomRight), box.max(), box.corner(Box::TopLeft)}, {}};
}

Shape ellipseIn(const Box& box, const Affine& map)
{
    // Editors that work in single precision leave an even scale uneven in its last digits.
    constexpr double roundness = 1e-6;
    const Vec2 radii = box.sizes() / 2;
    const auto [longer, shorter] = halfAxes(map.linear() * radii.asDiagonal());
    if (longer - shorter <= roundness * longer)
        return Circle{map * Vec2(box.center()), (longer + shorter) / 2};
    return roundedBox(Box(Vec2(box.center())), radii, map);
}

Polygon flattened(const Circle& circle)
{
    return roundedBox(Box(circle.center), Vec2::Constant(circle.radius), Affine::Identity());
}

Shape capsuleIn(const Box& box, const Affine& map)
{
    if (box.sizes().x() == box.sizes().y())
        return ellipseIn(box, map);
    const Vec2 radii = Vec2::Constant(box.sizes().minCoeff() / 2);
    const Vec2 reach = box.sizes() / 2 - radii;
    return roundedBox({Vec2(box.center() - reach), Vec2(box.center() + reach)}, radii, map);
}

void appendCubic(std::vector<Vec2>& points, const Vec2& control1, const Vec2& control2,
                 const Vec2& end)
{
    appendHalves(points, {points.back(), control1, control2, end}, 0);
}

} // namespace carom
