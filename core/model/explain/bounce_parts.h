#pragma once

#include "core/model/explain/figure.h"
#include "core/model/explain/test_case.h"
#include "core/model/explain/working.h"

/// A bounce taken apart into S, N, n, T and F, on the canvas and in formulas.
namespace carom {

inline constexpr Ink incomingInk = Ink::Blue;
inline constexpr Ink outgoingInk = Ink::Purple;

/// A vector's bounce, at its true size, with the vectors meeting at `hit.center`.
void markVectorBounce(const Hit& hit, Detail detail, Figure& figure);
/// A ball's bounce. Speeds are no lengths, so the vectors share a size that is easy to read.
void markBallBounce(const Hit& hit, double radius, Detail detail, Figure& figure);

/// When and where the ball first meets the wall.
/// `edge` is the one that it hits, from A by Δ, unless the wall is round.
void explainArrival(const Hit& hit, const Ball& ball, const Vec2& gravity,
                    const std::optional<Straight>& edge, Working& working);
void explainBounce(const Hit& hit, double restitution, double friction, Working& working);

/// Writes nothing for a bounce off several walls at once, which no short formula gives.
void writeBallBounceTest(const Hit& hit, const Ball& ball, TestCase& test);

} // namespace carom
