#pragma once

#include "core/checks/check.h"

namespace carom::checks {

/// A spawn or a goal.
struct Spot {
    QString name;
    Vec2 at;
    std::optional<Key> key;
    std::optional<double> ownRadius; // of a ball, unless the settings give one
    /// A level's marker may be the player's centre, feet or anything between.
    bool isRough = false;
};

/// Who moves through the level, from where and to where.
struct Cast {
    Cast(const Scene& scene, const Level& level, const CheckSettings& settings);

    std::optional<CheckRadius> radius;
    std::optional<double> speed;
    std::vector<Spot> spawns;
    std::vector<Spot> otherBalls; // those that markers displace as spawns
    std::vector<Spot> goals;
};

} // namespace carom::checks
