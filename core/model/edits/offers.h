#pragma once

#include "core/model/scene.h"

namespace carom {

/// A construction that can be built on some objects.
struct Offer {
    QString text;
    Object object; // with no id yet
    Kind kind;
};

/// One offer for each type that takes exactly these inputs, in this order if it can.
std::vector<Offer> offersFor(const Scene& scene, std::span<const Key> keys);

} // namespace carom
