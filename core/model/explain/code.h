#pragma once

#include "core/geometry/vectors.h"

#include <QString>

namespace carom {

enum class Language : std::uint8_t { Cpp, GDScript, CSharp };

/// A number or vector in a generated test, spelled in each language.
class Code {
public:
    Code(double number);
    Code(const Vec2& vector);

    /// `patterns` hold %1 and on for the operands, in the order of Language.
    static Code compose(const std::array<const char*, 3>& patterns,
                        std::initializer_list<Code> operands, bool isVector,
                        int binding = tightest);
    static Code variable(const QString& name, bool isVector);

    const QString& in(Language language) const { return m_texts[std::size_t(language)]; }
    bool isVector() const { return m_isVector; }

    Code x() const;
    Code y() const;
    Code length() const;
    Code normalized() const;
    Code dot(const Code& other) const;
    Code cross(const Code& other) const { return x() * other.y() - y() * other.x(); }
    Code abs() const;
    Code clamped(double least, double most) const;
    Code atLeast(double least) const;
    static Code pair(const Code& x, const Code& y);
    /// atan2, in degrees.
    static Code degrees(const Code& y, const Code& x);

    Code operator-() const;
    friend Code operator+(const Code& a, const Code& b) { return infix(a, "%1 + %2", b, 1); }
    friend Code operator-(const Code& a, const Code& b) { return infix(a, "%1 - %2", b, 1); }
    friend Code operator*(const Code& a, const Code& b) { return infix(a, "%1 * %2", b, 2); }
    friend Code operator/(const Code& a, const Code& b) { return infix(a, "%1 / %2", b, 2); }

private:
    static constexpr int tightest = 3;

    Code() = default;
    static Code infix(const Code& a, const char* pattern, const Code& b, int binding);
    /// In brackets, unless it binds at least that tightly.
    Code bound(int binding) const;

    std::array<QString, 3> m_texts;
    bool m_isVector = false;
    int m_binding = tightest;
};

} // namespace carom
