#pragma once

#include "core/checks/engines.h"
#include "core/geometry/vectors.h"

#include <vector>

namespace carom {

/// A finding that someone has looked at and decided to keep.
struct Acceptance {
    QString id; // the finding's
    QString reason;
    QString about; // the finding's message at the time, for whoever reads the file

    bool operator==(const Acceptance&) const = default;
};

/// How to check a level. Whatever is absent or empty is taken from the level, or has a default.
struct CheckSettings {
    std::optional<double> radius;
    std::vector<Vec2> spawns; // in place of the level's
    std::vector<Vec2> goals;  // likewise
    std::optional<bool> sealed;
    std::optional<bool> edgeIsWall;
    std::optional<double> speed; // in the level's units a second
    std::optional<double> hz;
    const Engine* engine = nullptr;
    std::optional<double> pixelsPerMetre;
    QStringList skip; // names of checks
    std::vector<Acceptance> accepted;

    // For whoever opens the file and judges the result.
    QStringList solid;
    std::optional<bool> failOnWarnings;

    /// Takes all that `other` sets. Skipped checks and accepted findings add up.
    CheckSettings overriddenBy(const CheckSettings& other) const;

    bool operator==(const CheckSettings&) const = default;
};

inline constexpr double defaultHz = 60;
/// The least radius, speed, rate or scale, so that quotients of them stay finite.
inline constexpr double smallestSetting = 1e-15;

} // namespace carom
