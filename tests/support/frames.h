#pragma once

#include "core/geometry/tolerance.h"
#include "core/geometry/vectors.h"

#include <QTest>

#include <array>

namespace carom::test {

/// A way to turn, scale and move a whole scene. A right answer follows it.
struct Frame {
    const char* name = "plain";
    double turn = 0; // radians
    double scale = 1;
    Vec2 origin = Vec2::Zero();

    Vec2 direction(double x, double y) const { return Eigen::Rotation2Dd(turn) * Vec2(x, y); }
    Vec2 vector(double x, double y) const { return scale * direction(x, y); }
    Vec2 point(double x, double y) const { return origin + vector(x, y); }
    double length(double plain) const { return scale * plain; }

    /// The error allowed in a pure number, when the plain scene is about ten units across.
    double slack() const { return 1e-12 + tolerance(magnitude(origin)) / scale; }
    double lengthSlack() const { return scale * slack(); }
};

inline const std::array<Frame, 7> frames{{
    {"plain"},
    {"turned", 0.7},
    {"turned far round", 4.1},
    {"scaled by 1e-5", 0, 1e-5},
    {"scaled by 1e4", 0, 1e4},
    {"moved to 1e9", 0, 1, {1e9, 1e9}},
    {"turned and moved to 1e9", 2.3, 1, {1e9, 1e9}},
}};

/// Call from initTestCase_data(); each test then starts with QFETCH_GLOBAL(Frame, frame).
inline void addFrameRows()
{
    QTest::addColumn<Frame>("frame");
    for (const Frame& frame : frames)
        QTest::newRow(frame.name) << frame;
}

inline QString mismatch(double actual, double expected, double slack)
{
    if (std::abs(actual - expected) <= slack)
        return {};
    return QString::asprintf("%.17g, expected %.17g", actual, expected);
}

inline QString mismatch(const Vec2& actual, const Vec2& expected, double slack)
{
    if ((actual - expected).norm() <= slack)
        return {};
    return QString::asprintf("(%.17g, %.17g), expected (%.17g, %.17g)", actual.x(), actual.y(),
                             expected.x(), expected.y());
}

} // namespace carom::test

/// Compares two numbers or two vectors.
#define COMPARE_NEAR(actual, expected, slack)                                                      \
    do {                                                                                           \
        const QString difference = carom::test::mismatch(actual, expected, slack);                 \
        QVERIFY2(difference.isEmpty(), qPrintable(#actual " is " + difference));                   \
    } while (false)
