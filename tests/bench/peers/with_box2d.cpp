#include "tests/bench/peers/contest.h"

#include <box2d/b2_dynamic_tree.h>

namespace carom::bench {
namespace {

b2Vec2 toBox2d(const Vec2& point)
{
    return {float(point.x()), float(point.y())};
}

std::shared_ptr<b2DynamicTree> newDynamicTree(const std::vector<Part>& parts)
{
    auto tree = std::make_shared<b2DynamicTree>();
    for (const Part& part : parts) {
        const Box box = part.box();
        tree->CreateProxy({toBox2d(box.min()), toBox2d(box.max())}, const_cast<Part*>(&part));
    }
    return tree;
}

// NOLINTBEGIN(readability-identifier-naming): Box2D names the callbacks.
struct TreeQuery {
    const b2DynamicTree& tree;
    const Sweep& cast;
    double answer;

    const Part& partOf(int proxy) const { return *static_cast<Part*>(tree.GetUserData(proxy)); }

    bool QueryCallback(int proxy)
    {
        answer = squaredDistance(cast.circle.center, partOf(proxy)) < overlapRadius * overlapRadius;
        return answer == 0;
    }

    float RayCastCallback(const b2RayCastInput&, int proxy)
    {
        answer = std::min(answer, travelTo(cast, partOf(proxy)));
        return float(answer / cast.move.norm());
    }
};
// NOLINTEND(readability-identifier-naming)

} // namespace

Library box2dLibrary(const Contest& contest)
{
    using Tree = std::shared_ptr<b2DynamicTree>;
    return [&contest, tree = Tree()](Operation operation) mutable -> std::vector<Contender> {
        if (operation == Operation::Build)
            return {{"Box2D", [&contest](Answers&) { newDynamicTree(contest.whole); }}};
        if (operation != Operation::Overlap && operation != Operation::Ray)
            return {};
        if (!tree)
            tree = newDynamicTree(contest.parts);
        if (operation == Operation::Overlap) {
            return {oneByOne("Box2D", contest.circles, [tree](const Circle& circle) {
                const Sweep still{circle, Vec2::Zero()};
                const Vec2 pad = Vec2::Constant(circle.radius);
                TreeQuery query{*tree, still, 0};
                tree->Query(&query, {toBox2d(circle.center - pad), toBox2d(circle.center + pad)});
                return query.answer;
            })};
        }
        return {oneByOne("Box2D", contest.rays, [tree](const Sweep& ray) {
            const Vec2& start = ray.circle.center;
            TreeQuery query{*tree, ray, ray.move.norm()};
            tree->RayCast(&query, {toBox2d(start), toBox2d(start + ray.move), 1});
            return query.answer;
        })};
    };
}

} // namespace carom::bench
