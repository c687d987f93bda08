#include "core/geometry/orientation.h"

#include <array>
#include <cmath>
#include <limits>

namespace carom {
namespace {

/// A sum of products held without rounding, as doubles of rising size whose bits do not overlap.
class ExactSum {
public:
    void addProduct(double a, double b)
    {
        const double product = a * b;
        add(std::fma(a, b, -product));
        add(product);
    }

    int sign() const
    {
        if (m_count == 0)
            return 0;
        return m_parts[m_count - 1] > 0 ? 1 : -1;
    }

private:
    void add(double value)
    {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < m_count; ++i) {
            const double sum = value + m_parts[i];
            const double taken = sum - value;
            const double lost = (value - (sum - taken)) + (m_parts[i] - taken);
            if (lost != 0)
                m_parts[kept++] = lost;
            value = sum;
        }
        if (value != 0)
            m_parts[kept++] = value;
        m_count = kept;
    }

    std::array<double, 16> m_parts{};
    std::size_t m_count = 0;
};

} // namespace

int crossSign(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d)
{
    const double left = (b.x() - a.x()) * (d.y() - c.y());
    const double right = (b.y() - a.y()) * (d.x() - c.x());
    // Each product carries three roundings and their difference one, of half an epsilon each.
    const double doubt =
        2 * std::numeric_limits<double>::epsilon() * (std::abs(left) + std::abs(right));
    if (std::abs(left - right) > doubt)
        return left > right ? 1 : -1;
    if (doubt == 0)
        return 0;

    ExactSum sum;
    const auto addCross = [&sum](const Vec2& u, const Vec2& v) {
        sum.addProduct(u.x(), v.y());
        sum.addProduct(-u.y(), v.x());
    };
    addCross(b, d);
    addCross(c, b);
    addCross(d, a);
    addCross(a, c);
    return sum.sign();
}

} // namespace carom
