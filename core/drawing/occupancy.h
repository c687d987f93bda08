#pragma once

#include "core/drawing/drawing.h"

#include <bit>

namespace carom {

/// Which small squares of a page are in use, one bit each.
class Occupancy {
public:
    explicit Occupancy(const Vec2& pageSize);

    void addLine(const Vec2& from, const Vec2& to);
    void addCircle(const Vec2& center, double radius);
    void addBox(const Box& box);

    /// How many of the squares under the box are in use.
    int countIn(const Box& box) const;

private:
    static constexpr double cellSize = 3; // pixels

    void addPoint(const Vec2& point);
    /// Calls visit(index of a word, mask) for the squares under the box.
    template <class Visit>
    void forEachWord(const Box& box, Visit&& visit) const;

    int m_columns;
    int m_rows;
    int m_wordsInRow;
    std::vector<std::uint64_t> m_bits;
};

} // namespace carom
