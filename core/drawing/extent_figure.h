#pragma once

#include "core/model/explain/figure.h"

namespace carom {

/// Finds the box round whatever is illustrated on it.
class ExtentFigure : public Figure {
public:
    explicit ExtentFigure(double pixel) : m_pixel(pixel) {}

    const Box& box() const { return m_box; }

    double pixel() const override { return m_pixel; }
    void shape(const Shape& shape, const Style& /*style*/) override
    {
        m_box.extend(boundsOf(shape));
    }
    void arrow(const Arrow& arrow, const Style& /*style*/) override
    {
        m_box.extend(arrow.from).extend(arrow.to());
    }
    void dot(const Vec2& at, Ink /*ink*/, DotStyle /*style*/) override { m_box.extend(at); }
    void label(const Label& label) override
    {
        m_box.extend(label.from);
        if (label.pinned) {
            // Which way is up is not known here.
            const Vec2 reach = label.pinned->cwiseAbs() * m_pixel;
            m_box.extend((label.from + label.to) / 2 + reach)
                .extend((label.from + label.to) / 2 - reach);
        }
    }

private:
    double m_pixel;
    Box m_box;
};

} // namespace carom
