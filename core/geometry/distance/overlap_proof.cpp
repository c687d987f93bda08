#include "core/geometry/distance/overlap_proof.h"

#include "core/geometry/distance/placement.h"

namespace carom::clearance {
namespace {

/// How many runs, or pairs of runs, to look at. Past that, splitting the disc is cheaper.
constexpr std::size_t runsToTry = 32;
constexpr std::size_t pairsToTry = 400;

/// Whether a point of the guest stays within the host's loops and, if those are thin, another
/// stays outside them.
bool staysEnclosed(const Outline& guest, const Outline& host, const Circle& moves)
{
    if (!host.isClosed() || (!host.isSolid() && !guest.root().isConnected))
        return false;
    bool hasInside = false;
    bool hasOutside = host.isSolid();
    // Long runs first, and shorter ones only near the host, where the side can change.
    std::vector<const Outline::Run*> runs{&guest.root()};
    for (std::size_t i = 0; i < std::min(runs.size(), runsToTry); ++i) {
        const Outline::Run& run = *runs[i];
        const Vec2 point = guest.at(run.begin + (run.end - run.begin) / 2) + moves.center;
        bool& found = host.encloses(point) ? hasInside : hasOutside;
        found = found || !host.comesWithin(moves.radius, point);
        if (hasInside && hasOutside)
            return true;
        if (run.end - run.begin > 2 &&
            host.comesWithin(run.box.diagonal().norm() / 2, run.box.center() + moves.center))
            runs.insert(runs.end(), {&Outline::firstHalf(run), &Outline::secondHalf(run)});
    }
    return false;
}

/// Solids that nearly coincide have no vertex deep in each other, but they share their middle.
bool staysFilled(const Outline& first, const Outline& second, const Circle& moves)
{
    const Vec2 middle = first.root().box.center();
    return first.contains(middle) && second.containsDeeply(middle + moves.center, moves.radius);
}

/// Two connected runs cross if their spines do and each spine's ends are clear of the other run,
/// since either run could then be pulled straight without undoing the crossing.
bool staysCrossed(const Outline& first, const Outline& second, const Circle& moves,
                  std::size_t& effort)
{
    // Long chains side by side may cross at few places, and collecting their grazes is slow too.
    const std::size_t limit = effort + pairsToTry + first.size() + second.size();
    bool crossed = false;
    const auto visit = [&](const Outline::Run& a, const Outline::Run& b) {
        if (std::min(a.box.sizes().sum(), b.box.sizes().sum()) < 2 * moves.radius)
            return Step::Skip;
        crossed = a.isConnected && b.isConnected &&
                  crossingDepth(moved(a.spine, moves.center), b.spine) >
                      moves.radius + std::max(a.radius, b.radius);
        return crossed || ++effort > limit ? Step::Stop : Step::Descend;
    };
    Placement{first, second, moves.center}.visitPairs(0, visit);
    return crossed;
}

} // namespace

bool surelyOverlap(const Outline& first, const Outline& second, const Circle& moves,
                   std::size_t& effort)
{
    return staysFilled(first, second, moves) || staysEnclosed(first, second, moves) ||
           staysEnclosed(second, first, {-moves.center, moves.radius}) ||
           staysCrossed(first, second, moves, effort);
}

} // namespace carom::clearance
