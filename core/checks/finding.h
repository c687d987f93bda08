#pragma once

#include "core/checks/fix.h"

#include <QStringList>

namespace carom {

enum class Severity : std::uint8_t { Note, Warning, Error };

constexpr const char* nameOf(Severity severity)
{
    if (severity == Severity::Error)
        return "error";
    return severity == Severity::Warning ? "warning" : "note";
}

/// One cause of trouble, with all the places where it shows.
struct Finding {
    QString check; // such as "gap"
    Severity severity = Severity::Warning;
    Vec2 at = Vec2::Zero();
    std::vector<Vec2> places; // never empty; the first is `at`
    double extent = 0;        // how far round a place to show, for the fault to be seen
    QStringList objects;      // ids in a scene; in a level, such as `Ground: tile 7 at (12, 3)`
    std::vector<Key> keys;    // the scene's own objects among them
    QString message;          // the source, the measurement and the remedy

    std::optional<double> size;
    std::optional<std::size_t> count;
    std::optional<double> degrees;
    std::optional<Vec2> push;
    std::vector<Vec2> path;
    std::optional<double> radius;
    QString rule;

    /// Such as "gap-3fa07c91d2". It follows the cause, so it outlasts changes to other things.
    QString id;
    QString acceptedBecause; // only in an accepted finding
    std::optional<Fix> fix;
};

} // namespace carom
