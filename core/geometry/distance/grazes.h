#pragma once

#include "core/geometry/distance/edges.h"

#include <span>

namespace carom::clearance {

/// A set of moves, each of which makes one part of a shape graze one part of another: a segment,
/// or the rim of a circle.
using Graze = std::variant<Straight, Circle>;

/// The grazes that meet a disc of moves, as long as they are few.
class Grazes {
public:
    /// `slack` is the rounding error in a move.
    Grazes(const Circle& moves, double slack) : m_moves(moves), m_slack(slack) {}

    const Circle& moves() const { return m_moves; }
    std::span<const Graze> all() const { return m_grazes; }
    /// Few enough to cross each with every other.
    bool areFew() const { return m_grazes.size() <= 24; }

    /// These leave out a graze that misses the disc.
    void add(const Straight& segment);
    void add(const Circle& rim);

private:
    Circle m_moves;
    double m_slack;
    std::vector<Graze> m_grazes;
};

Vec2 shortestMoveOn(const Graze& graze);

/// Appends the places where two grazes cross. A rim that just misses counts as tangent.
void appendCrossings(const Graze& first, const Graze& second, std::vector<Vec2>& crossings);

} // namespace carom::clearance
