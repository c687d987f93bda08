#include "core/checks/check_settings.h"

namespace carom {

CheckSettings CheckSettings::overriddenBy(const CheckSettings& other) const
{
    CheckSettings all = *this;
    const auto take = [&](auto... members) {
        const CheckSettings unset;
        ((all.*members = other.*members == unset.*members ? all.*members : other.*members), ...);
    };
    using S = CheckSettings;
    take(&S::radius, &S::spawns, &S::goals, &S::sealed, &S::edgeIsWall, &S::speed, &S::hz,
         &S::engine, &S::pixelsPerMetre, &S::solid, &S::failOnWarnings);
    all.skip += other.skip;
    all.accepted.insert(all.accepted.end(), other.accepted.begin(), other.accepted.end());
    return all;
}

} // namespace carom
