#include "core/model/explain/code.h"

#include <QLocale>

namespace carom {

Code::Code(double number) : m_binding(number < 0 ? 0 : tightest)
{
    QString text = QString::number(number + 0.0, 'g', QLocale::FloatingPointShortest);
    // Without it, 1 / 2 is 0 in all three.
    if (!text.contains(u'.') && !text.contains(u'e'))
        text += ".0";
    m_texts = {text, text, text + u'f'};
}

Code::Code(const Vec2& vector) : Code(pair(vector.x(), vector.y())) {}

Code Code::compose(const std::array<const char*, 3>& patterns, std::initializer_list<Code> operands,
                   bool isVector, int binding)
{
    Code code;
    code.m_isVector = isVector;
    code.m_binding = binding;
    for (std::size_t language = 0; language < patterns.size(); ++language) {
        code.m_texts[language] = patterns[language];
        for (const Code& operand : operands)
            code.m_texts[language] = code.m_texts[language].arg(operand.m_texts[language]);
    }
    return code;
}

Code Code::variable(const QString& name, bool isVector)
{
    Code code;
    code.m_texts.fill(name);
    code.m_isVector = isVector;
    return code;
}

Code Code::x() const
{
    return compose({"%1.x()", "%1.x", "%1.x"}, {bound(tightest)}, false);
}

Code Code::y() const
{
    return compose({"%1.y()", "%1.y", "%1.y"}, {bound(tightest)}, false);
}

Code Code::length() const
{
    return compose({"%1.norm()", "%1.length()", "%1.magnitude"}, {bound(tightest)}, false);
}

Code Code::normalized() const
{
    // Unity's own gives zero for anything shorter than 1e-5.
    return *this / length();
}

Code Code::dot(const Code& other) const
{
    return compose({"%1.dot(%2)", "%1.dot(%2)", "Vector2.Dot(%1, %2)"}, {bound(tightest), other},
                   false);
}

Code Code::abs() const
{
    return compose({"std::abs(%1)", "abs(%1)", "Mathf.Abs(%1)"}, {*this}, false);
}

Code Code::clamped(double least, double most) const
{
    return compose({"std::clamp(%1, %2, %3)", "clamp(%1, %2, %3)", "Mathf.Clamp(%1, %2, %3)"},
                   {*this, least, most}, false);
}

Code Code::atLeast(double least) const
{
    return compose({"std::max(%1, %2)", "max(%1, %2)", "Mathf.Max(%1, %2)"}, {*this, least}, false);
}

Code Code::pair(const Code& x, const Code& y)
{
    return compose({"Vector2d(%1, %2)", "Vector2(%1, %2)", "new Vector2(%1, %2)"}, {x, y}, true);
}

Code Code::degrees(const Code& y, const Code& x)
{
    return compose({"std::atan2(%1, %2) * 180 / std::acos(-1.0)", "atan2(%1, %2) * 180 / PI",
                    "Mathf.Atan2(%1, %2) * Mathf.Rad2Deg"},
                   {y, x}, false, 2);
}

Code Code::operator-() const
{
    return compose({"-%1", "-%1", "-%1"}, {bound(tightest)}, m_isVector, 2);
}

Code Code::infix(const Code& a, const char* pattern, const Code& b, int binding)
{
    return compose({pattern, pattern, pattern}, {a.bound(binding), b.bound(binding + 1)},
                   a.m_isVector || b.m_isVector, binding);
}

Code Code::bound(int binding) const
{
    return m_binding >= binding ? *this : compose({"(%1)", "(%1)", "(%1)"}, {*this}, m_isVector);
}

} // namespace carom
