#pragma once

#include "core/model/edits/draft.h"
#include "core/model/object_type.h"
#include "tests/support/worlds.h"

namespace carom::test {

/// Every common type of object, all in view at once. Key 0 is a ball and key 1 a wall.
inline Scene busyScene(int count)
{
    Dice dice(9);
    const double side = 2.5 * std::sqrt(count);
    const Box field(Vec2::Zero(), Vec2(1.6 * side, side));
    Scene scene;
    Draft draft(scene);
    const auto add = [&draft](const char* type, std::vector<Field> fields) {
        return Ref{draft.add(Object(*findType(type), std::move(fields)))};
    };
    for (int group = 0; group < count / 10; ++group) {
        const auto near = [&dice, at = dice.within(field)] {
            return Vec2(at + dice.between(1, 3) * dice.direction());
        };
        const Ref ball = add("ball", {near(), 0.5, Vec2(2 * dice.direction())});
        const Ref wall = add("segment", {near(), near()});
        add("segment", {near(), near()});
        add("circle", {dice.within(field), dice.between(0.3, 1.2)});
        add("polygon", {Rings{Ring{{near(), near(), near()}}}});
        add("vector", {near(), near()});
        const Ref point = add("point", {near()});
        add("projection", {point, wall});
        add("distance", {RefPair{ball, wall}});
        add("point", {dice.within(field)});
    }
    scene.apply(std::move(draft).finish());
    return scene;
}

/// Each segment is an object of its own, which is the most costly way to hold a world.
/// Key 0 is a ball with a path of 1,000 bounces.
inline Scene worldScene(const World& world)
{
    Edit edit;
    const auto add = [&edit](Object object) {
        object.id = "w" + std::to_string(edit.changes.size());
        edit.changes.push_back({Key(edit.changes.size()), std::move(object)});
    };
    Dice dice(5);
    const Walls walls(world.shapes());
    Vec2 start = world.queryPoint(dice);
    while (walls.closest(start)->distance < 0.5 ||
           (!world.queriedNearWalls && (start - world.box().center()).norm() > world.width / 4))
        start = world.queryPoint(dice);
    add(Object(*findType("ball"), {start, 0.3, Vec2(1.5, 0.8), 1.0, 0.0, 1000.0}));
    // A fence, so that the ball has all its bounces.
    const Vec2 far = Vec2::Constant(world.width + 4);
    add(objectOf(Polyline{{{-4, -4}, {far.x(), -4}, far, {-4, far.y()}}, true}));
    for (const Straight& segment : world.segments)
        add(objectOf(segment));
    Scene scene;
    scene.apply(std::move(edit));
    return scene;
}

} // namespace carom::test
