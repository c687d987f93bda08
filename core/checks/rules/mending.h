#pragma once

#include "core/checks/rules/sightings.h"

namespace carom::checks {

/// If the source is one of the scene's own objects, unlocked, and holds its own positions.
std::optional<Key> editableKey(const Subject& subject, Source source);

/// Brings the two walls of each sighting together, by moving the face of one. `detail` runs from
/// the first wall to the second, with `at` halfway. None if neither can be edited.
std::optional<Fix> closingFix(const Subject& subject, std::span<const Sighting> sightings,
                              const QString& title);

} // namespace carom::checks
