#pragma once

#include "core/checks/check_settings.h"
#include "core/checks/finding.h"

namespace carom {

class Clearance;
struct Level;

struct SkippedCheck {
    QString check;
    QString why;
};

/// The size of the thing that moves through the level.
struct CheckRadius {
    enum class From : std::uint8_t { Settings, Ball, Player, TileSize };

    double value = 0;
    From from = From::Settings;
    QString source; // for people, such as `from the ball "hero"`

    bool isGuess() const { return from == From::TileSize; }
};

struct CheckResult {
    /// False if it was cancelled: then the lack of a finding means nothing.
    bool complete = false;
    std::vector<Finding> findings; // errors first, then warnings, then notes
    std::vector<Finding> accepted;
    std::vector<SkippedCheck> skipped;

    std::optional<CheckRadius> radius;
    std::vector<Vec2> spawns;
    std::vector<Vec2> goals;
    /// All the walls that were checked, merged.
    std::shared_ptr<const Level> level;
    /// Of those but the one-way walls, for any radius.
    /// Null unless a check or the caller asked for it.
    std::shared_ptr<const Clearance> clearance;

    std::size_t count(Severity severity) const
    {
        return std::ranges::count(findings, severity, &Finding::severity);
    }
};

struct CheckControl {
    /// Called now and then with the part done, 0 to 1. Returning false cancels.
    std::function<bool(double)> progress;
    bool wantsClearance = false;
};

/// Runs every check on a snapshot. Safe on any thread.
CheckResult checkScene(const Scene& scene, const CheckSettings& settings,
                       const CheckControl& control = {});

struct CheckDescription {
    QString name;
    QString summary; // what it finds
};

std::vector<CheckDescription> checkDescriptions();
QStringList checkNames();

/// One sentence to show beside results: the radius, its source, and that there is no gravity.
QString assumptionsOf(const CheckResult& result);

} // namespace carom
