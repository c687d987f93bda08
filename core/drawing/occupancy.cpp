#include "core/drawing/occupancy.h"

namespace carom {

Occupancy::Occupancy(const Vec2& pageSize)
    : m_columns(int(pageSize.x() / cellSize) + 1), m_rows(int(pageSize.y() / cellSize) + 1),
      m_wordsInRow(m_columns / 64 + 1), m_bits(std::size_t(m_wordsInRow) * m_rows)
{
}

template <class Visit>
void Occupancy::forEachWord(const Box& box, Visit&& visit) const
{
    const int left = std::max(int(box.min().x() / cellSize), 0);
    const int right = std::min(int(box.max().x() / cellSize), m_columns - 1);
    const int top = std::max(int(box.min().y() / cellSize), 0);
    const int bottom = std::min(int(box.max().y() / cellSize), m_rows - 1);
    constexpr std::uint64_t all = ~std::uint64_t(0);
    for (int word = left / 64; word <= right / 64 && left <= right; ++word) {
        const std::uint64_t mask =
            (all << std::max(left - 64 * word, 0)) & (all >> std::max(64 * word + 63 - right, 0));
        for (int row = top; row <= bottom; ++row)
            visit(row * m_wordsInRow + word, mask);
    }
}

void Occupancy::addLine(const Vec2& from, const Vec2& to)
{
    const int steps = int(magnitude(to - from) / cellSize) + 1;
    const Vec2 step = (to - from) / steps;
    for (int i = 0; i <= steps; ++i)
        addPoint(from + i * step);
}

void Occupancy::addCircle(const Vec2& center, double radius)
{
    const int steps = int(2 * std::numbers::pi * radius / cellSize) + 4;
    const Eigen::Matrix2d turn = Eigen::Rotation2Dd(2 * std::numbers::pi / steps).matrix();
    Vec2 spoke(radius, 0);
    for (int i = 0; i < steps; ++i, spoke = turn * spoke)
        addPoint(center + spoke);
}

void Occupancy::addBox(const Box& box)
{
    forEachWord(box, [this](int word, std::uint64_t mask) { m_bits[word] |= mask; });
}

int Occupancy::countIn(const Box& box) const
{
    int count = 0;
    forEachWord(box, [&](int word, std::uint64_t mask) {
        if (const std::uint64_t used = m_bits[word] & mask)
            count += std::popcount(used);
    });
    return count;
}

void Occupancy::addPoint(const Vec2& point)
{
    const int column = int(point.x() * (1 / cellSize));
    const int row = int(point.y() * (1 / cellSize));
    if (column >= 0 && column < m_columns && row >= 0 && row < m_rows)
        m_bits[row * m_wordsInRow + column / 64] |= std::uint64_t(1) << (column % 64);
}

} // namespace carom
