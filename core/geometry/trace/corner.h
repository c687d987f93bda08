#pragma once

#include "core/geometry/trace/contacts.h"

namespace carom::tracing {

/// A point ball on a vertex touches every edge that ends there, even those inside a solid. This
/// keeps the two that bound the sector it came through, so that it acts as a tiny ball would.
void resolveCorner(const Arrival& arrival, Contacts& contacts);

} // namespace carom::tracing
