#include "tests/bench/peers/contest.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/function_output_iterator.hpp>
#include <boost/geometry/algorithms/comparable_distance.hpp>
#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

namespace carom::bench {
namespace {

namespace bg = boost::geometry;
using BoostPoint = bg::model::point<double, 2, bg::cs::cartesian>;
using BoostBox = bg::model::box<BoostPoint>;
using BoostSegment = bg::model::segment<BoostPoint>;
template <class Key>
using Keyed = std::pair<Key, const Part*>;
template <class Key>
using RTree = bg::index::rtree<Keyed<Key>, bg::index::rstar<16>>;

BoostPoint toBoost(const Vec2& point)
{
    return {point.x(), point.y()};
}

BoostBox toBoost(const Box& box)
{
    return {toBoost(box.min()), toBoost(box.max())};
}

template <class Key>
std::vector<Keyed<Key>> keyed(const std::vector<Part>& parts)
{
    std::vector<Keyed<Key>> values;
    values.reserve(parts.size());
    for (const Part& part : parts) {
        if constexpr (std::is_same_v<Key, BoostBox>)
            values.emplace_back(toBoost(part.box()), &part);
        else
            values.emplace_back(BoostSegment(toBoost(part.from), toBoost(part.to)), &part);
    }
    return values;
}

template <class Key, class Predicate, class Visit>
void forEachFound(const RTree<Key>& tree, const Predicate& predicate, Visit visit)
{
    tree.query(predicate, boost::make_function_output_iterator(
                              [&](const Keyed<Key>& value) { visit(*value.second); }));
}

template <class Visit>
void forEachNear(const RTree<BoostBox>& tree, const Box& box, double reach, Visit visit)
{
    const Vec2 pad = Vec2::Constant(reach);
    forEachFound(tree, bg::index::intersects(toBoost(Box(box.min() - pad, box.max() + pad))),
                 visit);
}

/// An R-tree has no cast that stops at the first hit, so this one goes in stages that grow.
double castInStages(const RTree<BoostBox>& tree, const Sweep& cast, double length)
{
    double travel = length;
    for (double done = 0; done < travel;) {
        Box stage(cast.circle.center + done / length * cast.move);
        done += 4 + done / 2;
        stage.extend(cast.circle.center + done / length * cast.move);
        forEachNear(tree, stage, cast.circle.radius,
                    [&](const Part& part) { travel = std::min(travel, travelTo(cast, part)); });
    }
    return travel;
}

double countWithRTree(const Contest& contest)
{
    const RTree<BoostBox> tree(keyed<BoostBox>(contest.parts));
    CrossingCounter counter(contest);
    for (const auto& value : tree) { // in the tree's order, which keeps the caches warm
        forEachFound(tree, bg::index::intersects(value.first), [&](const Part& other) {
            if (&other < value.second)
                counter.consider(*value.second, other);
        });
    }
    return counter.count();
}

} // namespace

Library boostLibrary(const Contest& contest)
{
    return [&contest](Operation operation) -> std::vector<Contender> {
        if (operation == Operation::Build) {
            return {{"Boost", [values = keyed<BoostBox>(contest.whole)](Answers&) {
                         const RTree<BoostBox> packed(values);
                     }}};
        }
        if (operation == Operation::Crossings)
            return {{"Boost", [&](Answers& answers) { answers[0] = countWithRTree(contest); }}};
        if (operation == Operation::Closest) {
            const auto tree =
                std::make_shared<RTree<BoostSegment>>(keyed<BoostSegment>(contest.parts));
            return {oneByOne("Boost", contest.points, [tree](const Vec2& point) {
                double square = 0;
                forEachFound(*tree, bg::index::nearest(toBoost(point), 1),
                             [&](const Part& part) { square = squaredDistance(point, part); });
                return std::sqrt(square);
            })};
        }

        const auto tree = std::make_shared<RTree<BoostBox>>(keyed<BoostBox>(contest.parts));
        if (operation == Operation::Overlap) {
            return {oneByOne("Boost", contest.points, [tree](const Vec2& point) {
                bool found = false;
                forEachNear(*tree, Box(point), overlapRadius, [&](const Part& part) {
                    found = found || squaredDistance(point, part) < overlapRadius * overlapRadius;
                });
                return double(found);
            })};
        }
        return {oneByOne("Boost", contest.casts(operation), [tree, &contest](const Sweep& cast) {
            return castInStages(*tree, cast, contest.world.width);
        })};
    };
}

} // namespace carom::bench
