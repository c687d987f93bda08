#include "core/model/explain/test_case.h"

#include "core/geometry/distance.h"

namespace carom {
namespace {

struct Dialect {
    const char* opening; // %1 is the name, %2 the same with a capital
    const char* number;
    const char* vector;
    const char* check;
    const char* closing;
    double precision; // a generous multiple of the rounding of its vectors
};

constexpr std::array<Dialect, 3> dialects{{
    {"#include <Eigen/Core>\n\n#include <algorithm>\n#include <cassert>\n#include <cmath>\n\n"
     "void test_%1()\n{\n    using Eigen::Vector2d;\n",
     "    const double %1 = %2;\n", "    const Vector2d %1 = %2;\n", "    assert(%1 < %2);\n",
     "}\n", 1e-12},
    {"func test_%1() -> void:\n", "\tvar %1: float = %2\n", "\tvar %1: Vector2 = %2\n",
     "\tassert(%1 < %2)\n", "", 1e-5},
    {"using NUnit.Framework;\nusing UnityEngine;\n\npublic class %2Test\n{\n    [Test]\n    public "
     "void Test_%1()\n    {\n",
     "        float %1 = %2;\n", "        Vector2 %1 = %2;\n", "        Assert.Less(%1, %2);\n",
     "    }\n}\n", 1e-5},
}};

} // namespace

Code TestCase::let(const char* name, const Code& value)
{
    m_declarations.push_back({name, value});
    return Code::variable(name, value.isVector());
}

Code TestCase::given(const char* name, double number)
{
    m_magnitude = std::max(m_magnitude, std::abs(number));
    return let(name, number);
}

Code TestCase::given(const char* name, const Vec2& vector)
{
    m_magnitude = std::max(m_magnitude, magnitude(vector));
    return let(name, vector);
}

void TestCase::expect(const char* name, const Code& value, double expected)
{
    m_checks.push_back({(let(name, value) - expected).abs(), std::abs(expected)});
}

void TestCase::expect(const char* name, const Code& value, const Vec2& expected)
{
    m_checks.push_back({(let(name, value) - expected).length(), magnitude(expected)});
}

Code TestCase::footOn(const Code& point, const Straight& straight)
{
    Code start = given("start", straight.from);
    if (straight.from == straight.to)
        return start;
    const Code along = let("along", given("end", straight.to) - start);
    Code t = (point - start).dot(along) / along.dot(along);
    if (straight.extent != Extent::Line)
        t = straight.extent == Extent::Ray ? t.atLeast(0) : t.clamped(0, 1);
    return start + let("t", t) * along;
}

void TestCase::contact(const Circle& circle, const Shape& wall)
{
    const Foot foot = carom::footOn(wall, circle.center);
    const Code center = given("center", circle.center);
    const Code radius = given("radius", circle.radius);
    if (const auto* round = std::get_if<Circle>(&wall)) {
        const Code apart = (center - given("other", round->center)).length();
        expect("distance", apart - radius - given("reach", round->radius),
               foot.distance - circle.radius);
        return;
    }
    expect("foot", footOn(center, *foot.edge), foot.at);
    const Code toFoot = (center - Code::variable("foot", true)).length();
    expect("distance", (foot.distance < 0 ? -toFoot : toFoot) - radius,
           foot.distance - circle.radius);
}

void TestCase::bounce(const Code& normal, const Hit& hit, double restitution, double friction)
{
    const Code s = given("S", hit.bounce.incoming);
    const Code unit = let("N", normal);
    expect("n", -s.dot(unit) * unit, hit.bounce.normalPart);
    const Code n = Code::variable("n", true);
    expect("T", s + n, hit.bounce.tangent);
    const Code t = Code::variable("T", true);
    if (restitution == 1 && friction == 0) {
        expect("F", t + n, hit.bounce.outgoing);
        return;
    }
    const Code kept = Code(1) - let("friction", friction);
    expect("F", kept * t + let("restitution", restitution) * n, hit.bounce.outgoing);
}

QString TestCase::write(const QString& name, Language language) const
{
    const Dialect& dialect = dialects[std::size_t(language)];
    QString text = QString(dialect.opening)
                       .replace("%1", name)
                       .replace("%2", name.left(1).toUpper() + name.mid(1));
    for (const Line& line : m_declarations)
        text += QString(line.value.isVector() ? dialect.vector : dialect.number)
                    .arg(line.name, line.value.in(language));
    for (const Check& check : m_checks) {
        const double size = std::max({m_magnitude, check.magnitude, 1e-20});
        const double allowed =
            QString("1e%1").arg(int(std::ceil(std::log10(size * dialect.precision)))).toDouble();
        text += QString(dialect.check).arg(check.error.in(language), Code(allowed).in(language));
    }
    return text + dialect.closing;
}

} // namespace carom
