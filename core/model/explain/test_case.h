#pragma once

#include "core/geometry/trace/trace.h"
#include "core/model/explain/code.h"

namespace carom {

/// A result as a test that works it out from the live numbers and checks it against Carom's.
/// Its names are the types' own, so no text of the user's ever becomes code.
class TestCase {
public:
    /// Declares a variable, and returns it.
    Code let(const char* name, const Code& value);
    Code given(const char* name, double number);
    Code given(const char* name, const Vec2& vector);
    void expect(const char* name, const Code& value, double expected);
    void expect(const char* name, const Code& value, const Vec2& expected);

    /// Declares the steps to the nearest point of a straight, and returns that point.
    Code footOn(const Code& point, const Straight& straight);
    /// Declares and checks the distance from a circle to the nearest point of a wall.
    void contact(const Circle& circle, const Shape& wall);
    /// Declares and checks n, T and F.
    void bounce(const Code& normal, const Hit& hit, double restitution, double friction);

    bool isEmpty() const { return m_checks.empty(); }
    /// `name` is an identifier in lower case.
    QString write(const QString& name, Language language) const;

private:
    struct Line {
        QString name;
        Code value;
    };

    struct Check {
        Code error;
        double magnitude; // of the expected value
    };

    std::vector<Line> m_declarations;
    std::vector<Check> m_checks;
    double m_magnitude = 0; // of what was given
};

} // namespace carom
