// Highway compiles this file once for each set of vector instructions.

#include "core/geometry/index/kernels/kernels.h"

#include "core/geometry/index/piece_distance.h"

#include <bit>

// Vectors of unknown size cannot be members of a class, and SSSE3 is too old to be worth a copy.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/index/kernels/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::spatial::HWY_NAMESPACE {

// These have no include guards, since each pass needs them anew.
#include "core/geometry/index/kernels/lanes-inl.h"
//
#include "core/geometry/index/kernels/course_walk-inl.h"
//
#include "core/geometry/index/kernels/along-inl.h"
#include "core/geometry/index/kernels/near-inl.h"
#include "core/geometry/index/kernels/overlap-inl.h"
#include "core/geometry/index/kernels/tree-inl.h"
#include "core/geometry/index/kernels/within-inl.h"

const Kernels* kernels()
{
    static constexpr Kernels all{findNearest,      findContenders, overlap,    findFirstTouch,
                                 findFirstTouches, segmentsAlong,  segmentsIn, pairsIn,
                                 boxesNear,        boxesAlong,     boxesIn};
    return &all;
}

} // namespace carom::spatial::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom::spatial {

HWY_EXPORT(kernels);

const Kernels& kernelsForThisProcessor()
{
    return *HWY_DYNAMIC_DISPATCH(kernels)();
}

} // namespace carom::spatial
#endif
