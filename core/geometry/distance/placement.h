#pragma once

#include "core/geometry/distance/outline.h"

namespace carom::clearance {

enum class Step { Skip, Descend, Stop };

/// Two outlines, the first of them moved.
struct Placement {
    using Run = Outline::Run;

    const Outline& first;
    const Outline& second;
    Vec2 move = Vec2::Zero();

    /// Calls visit(first's run, second's run) on pairs that may come within `reach`, from whole
    /// outlines down to single edges, the nearer half first. The visitor may shorten the reach.
    /// Returns whether it stopped.
    template <class Visit>
    bool visitPairs(const double& reach, Visit&& visit) const
    {
        return gapBetween(first.root(), second.root(), reach) <= reach &&
               descend(first.root(), second.root(), reach, visit);
    }

    Straight firstEdge(Outline::Index i) const { return moved(first.edge(i), move); }

private:
    /// A lower bound, which is rough when it is beyond the reach.
    double gapBetween(const Run& a, const Run& b, double reach) const
    {
        const Vec2 apart = (a.box.min() + move - b.box.max())
                               .cwiseMax(b.box.min() - (a.box.max() + move))
                               .cwiseMax(0);
        if (apart.squaredNorm() > reach * reach)
            return std::numeric_limits<double>::infinity();
        const Straight spine = moved(a.spine, move);
        const double between = segmentsCross(spine, b.spine) ? 0 : distanceAtEnds(spine, b.spine);
        return between - a.radius - b.radius;
    }

    template <class Visit>
    bool descend(const Run& a, const Run& b, const double& reach, Visit& visit) const
    {
        const Step step = visit(a, b);
        if (step != Step::Descend || (a.isEdge() && b.isEdge()))
            return step == Step::Stop;

        const bool splitFirst =
            b.isEdge() || (!a.isEdge() && a.box.sizes().sum() > b.box.sizes().sum());
        struct Half {
            const Run* a;
            const Run* b;
            double gap;
        };
        const auto pairWith = [&](const Run& half) {
            Half pair{splitFirst ? &half : &a, splitFirst ? &b : &half};
            pair.gap = gapBetween(*pair.a, *pair.b, reach);
            return pair;
        };
        Half nearer = pairWith(Outline::firstHalf(splitFirst ? a : b));
        Half farther = pairWith(Outline::secondHalf(splitFirst ? a : b));
        if (farther.gap < nearer.gap)
            std::swap(nearer, farther);
        return (nearer.gap <= reach && descend(*nearer.a, *nearer.b, reach, visit)) ||
               (farther.gap <= reach && descend(*farther.a, *farther.b, reach, visit));
    }
};

/// For outlines that do not overlap. Where their edges cross, an end is as good as on the other.
inline ClosestPoints closestPoints(const Placement& placement)
{
    ClosestPoints closest;
    closest.considerEnds(placement.firstEdge(0), placement.second.edge(0));
    placement.visitPairs(closest.distance, [&](const Outline::Run& a, const Outline::Run& b) {
        if (a.isEdge() && b.isEdge())
            closest.considerEnds(placement.firstEdge(a.begin), b.spine);
        return closest.distance == 0 ? Step::Stop : Step::Descend;
    });
    return closest;
}

} // namespace carom::clearance
