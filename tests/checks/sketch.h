#pragma once

#include "core/checks/check.h"
#include "tests/support/frames.h"
#include "tests/support/scenes.h"

#include <random>

namespace carom::test {

using Corners = std::vector<Vec2>;

/// A scene drawn in plain numbers, and checked in a frame with a ball of radius 1.
class Sketch {
public:
    explicit Sketch(const Frame& frame = {}) : m_frame(frame) { settings.radius = frame.length(1); }

    CheckSettings settings;

    Sketch& polygon(const char* id, const Corners& corners)
    {
        return add(id, "polygon", list(corners));
    }
    Sketch& box(const char* id, double left, double bottom, double right, double top)
    {
        return polygon(id, {{left, bottom}, {right, bottom}, {right, top}, {left, top}});
    }
    Sketch& chain(const char* id, const Corners& corners, bool closed = false)
    {
        return add(id, "polyline", list(corners) + (closed ? ", 'closed': true" : ""));
    }
    Sketch& segment(const char* id, const Vec2& from, const Vec2& to, const char* type = "segment")
    {
        return add(id, type, "'from': " + point(from) + ", 'to': " + point(to));
    }
    Sketch& circle(const char* id, const Vec2& center, double radius, const char* type = "circle")
    {
        return add(id, type,
                   "'center': " + point(center) + ", 'radius': " + number(m_frame.length(radius)));
    }
    Sketch& marker(const char* role, const Vec2& at)
    {
        return add(role, "marker", "'at': " + point(at) + ", 'role': '" + role + "'");
    }

    Scene scene() const { return sceneOf(m_objects.join(",\n")); }
    CheckResult check() const { return checkScene(scene(), settings); }

    /// Of one check, or of all but the notes.
    std::vector<Finding> found(const QString& check = {}) const
    {
        return only(this->check(), check);
    }
    static std::vector<Finding> only(CheckResult result, const QString& check = {})
    {
        std::erase_if(result.findings, [&](const Finding& finding) {
            return check.isEmpty() ? finding.severity == Severity::Note : finding.check != check;
        });
        return std::move(result.findings);
    }

private:
    static QByteArray number(double value) { return QByteArray::number(value, 'g', 17); }
    QByteArray point(const Vec2& plain) const
    {
        const Vec2 at = m_frame.point(plain.x(), plain.y());
        return '[' + number(at.x()) + ", " + number(at.y()) + ']';
    }
    QByteArray list(const Corners& corners) const
    {
        QByteArrayList points;
        for (const Vec2& corner : corners)
            points << point(corner);
        return "'points': [" + points.join(", ") + ']';
    }
    Sketch& add(const QByteArray& id, const char* type, const QByteArray& fields)
    {
        m_objects << "{'id': '" + id + "', 'type': '" + type + "', " + fields + '}';
        return *this;
    }

    Frame m_frame;
    QByteArrayList m_objects;
};

inline QString messagesOf(const std::vector<Finding>& findings)
{
    QStringList messages;
    for (const Finding& finding : findings)
        messages << finding.check + ": " + finding.message;
    return messages.join(u'\n');
}

inline QString checksOf(const std::vector<Finding>& findings)
{
    QStringList checks;
    for (const Finding& finding : findings)
        checks << finding.check;
    return checks.join(u' ');
}

inline Corners roundOf(const Vec2& center, double radius, int count)
{
    Corners corners;
    for (int i = 0; i < count; ++i)
        corners.push_back(center +
                          Eigen::Rotation2Dd(2 * std::numbers::pi * i / count) * Vec2(0, -radius));
    return corners;
}

/// The usual frames, and some turned at random.
inline void addTurnedFrameRows()
{
    addFrameRows();
    std::mt19937 random(5);
    for (int i = 0; i < 12; ++i)
        QTest::addRow("random turn %d", i)
            << Frame{"random", random() % 62832 / 1e4, 1, {37.1 * i, -11}};
}

} // namespace carom::test

/// The warnings and errors are of just these checks, in this order.
#define COMPARE_CHECKS(findings, expected)                                                         \
    QVERIFY2(carom::test::checksOf(findings) == (expected),                                        \
             qPrintable("found: " + carom::test::messagesOf(findings)))
