#include "tests/bench/peers/contest.h"

#define CGAL_DISABLE_GMP 1
#include <CGAL/box_intersection_d.h>

namespace carom::bench {
namespace {

double countWithBoxIntersection(const Contest& contest, std::ptrdiff_t cutoff)
{
    using CgalBox = CGAL::Box_intersection_d::Box_with_handle_d<double, 2, const Part*>;
    std::vector<CgalBox> boxes;
    boxes.reserve(contest.parts.size());
    for (const Part& part : contest.parts) {
        Box box = part.box();
        boxes.emplace_back(box.min().data(), box.max().data(), &part);
    }
    CrossingCounter counter(contest);
    CGAL::box_self_intersection_d(
        boxes.begin(), boxes.end(),
        [&](const CgalBox& a, const CgalBox& b) { counter.consider(*a.handle(), *b.handle()); },
        cutoff);
    return counter.count();
}

} // namespace

Library cgalLibrary(const Contest& contest)
{
    return [&contest](Operation operation) {
        std::vector<Contender> contenders;
        if (operation != Operation::Crossings)
            return contenders;
        // The size below which it scans instead of dividing. The best depends on the scene.
        for (const std::ptrdiff_t cutoff : {100, 1000, 5000}) {
            contenders.push_back({"CGAL", [&contest, cutoff](Answers& answers) {
                                      answers[0] = countWithBoxIntersection(contest, cutoff);
                                  }});
        }
        return contenders;
    };
}

} // namespace carom::bench
