#pragma once

#include "core/geometry/shapes.h"

namespace carom {

using Affine = Eigen::Affine2d;

/// Turns x towards y. Exact for whole quarter turns, so that walls which met still meet.
Affine turnByDegrees(double degrees);

/// A circle stays one unless the map squashes it.
Shape transformed(const Shape& shape, const Affine& map);
Shape shifted(const Shape& shape, const Vec2& offset);

/// Whether it is a ray or a line.
bool isUnbounded(const Shape& wall);
/// Whether it is solid on neither side.
bool isThin(const Shape& wall);

/// Drops the points that repeat or lie on a straight run.
Points straightened(const Points& points, bool closed, double slack);

Polygon rectangleOf(const Box& box);

// Curves are flattened after the map, to within 0.05 and within 0.1% of their radius.

/// The ellipse that fills the box: a circle if it comes out round, otherwise a polygon.
Shape ellipseIn(const Box& box, const Affine& map);
Polygon flattened(const Circle& circle);
/// The box with half circles for its two shorter sides.
Shape capsuleIn(const Box& box, const Affine& map);
/// Appends the cubic Bézier curve that starts at the last of the points.
void appendCubic(std::vector<Vec2>& points, const Vec2& control1, const Vec2& control2,
                 const Vec2& end);

} // namespace carom
