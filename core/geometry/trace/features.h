#pragma once

#include "core/geometry/index/walls.h"

#include <algorithm>
#include <cmath>
#include <limits>

/// The tracer sees every wall as flat faces and round discs. A vertex is a disc with no radius.
namespace carom::tracing {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// A ball whose radius is under this many tolerances has no normals to speak of, and is a point.
inline constexpr double pointTolerances = 16;

inline bool actsAsPoint(double radius, double slack)
{
    return radius <= pointTolerances * slack;
}

/// Radians. A tiny edge must not pass for parallel to everything.
inline constexpr double mostDoubt = 1e-3;

/// In radians, how far off a direction may be that was taken over `length`.
inline double doubtOver(double length, double slack)
{
    return std::min(slack / length + tolerance(1), mostDoubt);
}

inline double magnitudeOf(const Straight& edge)
{
    return edge.from.cwiseAbs().cwiseMax(edge.to.cwiseAbs()).maxCoeff();
}

inline double magnitudeOf(const Circle& disc)
{
    return std::max(magnitude(disc.center), disc.radius);
}

/// An edge without its ends, with coordinates along it and to its left.
struct Face {
    Face(const Straight& straight, double tolerated)
        : edge(straight), along(straight.along()), length(along.norm()), slack(tolerated)
    {
    }

    /// A shorter edge is only its ends.
    bool exists() const { return length > 2 * slack; }
    double doubt() const { return doubtOver(length, slack); }
    Vec2 tangent() const { return along / length; }
    Vec2 normal() const { return leftOf(along) / length; }

    double heightOf(const Vec2& point) const { return cross(along, point - edge.from) / length; }
    double placeOf(const Vec2& point) const { return along.dot(point - edge.from) / length; }
    double firstPlace() const { return edge.extent == Extent::Line ? -never : 0; }
    double lastPlace() const { return edge.extent == Extent::Segment ? length : never; }
    bool spans(double place, double margin = 0) const
    {
        return place >= firstPlace() - margin && place <= lastPlace() + margin;
    }
    Vec2 footOf(const Vec2& point) const { return point - heightOf(point) * normal(); }

    const Straight& edge;
    Vec2 along;
    double length;
    double slack;
};

/// Calls onFace(Face) and onDisc(Circle, slack) for the parts of a piece. `scale` is the largest
/// number that went into the ball's position.
template <class OnFace, class OnDisc>
void forEachFeature(const WallPiece& piece, double scale, OnFace&& onFace, OnDisc&& onDisc)
{
    if (const auto* circle = std::get_if<Circle>(&piece.shape)) {
        onDisc(*circle, tolerance(std::max(scale, magnitudeOf(*circle))));
        return;
    }
    const auto& edge = *std::get_if<Straight>(&piece.shape);
    const Face face(edge, tolerance(std::max(scale, magnitudeOf(edge))));
    if (edge.extent != Extent::Line)
        onDisc(Circle{edge.from}, face.slack);
    if (edge.extent == Extent::Segment)
        onDisc(Circle{edge.to}, face.slack);
    if (face.exists() || (edge.extent != Extent::Segment && face.length > 0))
        onFace(face);
}

} // namespace carom::tracing
