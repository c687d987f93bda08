#pragma once

// All of the library. It is installed as <carom/geometry.h>.

#include "core/geometry/bounce.h"
#include "core/geometry/clearance/clearance.h"
#include "core/geometry/distance.h"
#include "core/geometry/index/walls.h"
#include "core/geometry/intersection.h"
#include "core/geometry/orientation.h"
#include "core/geometry/projection.h"
#include "core/geometry/trace/fan.h"
#include "core/geometry/trace/fixed_step.h"
#include "core/geometry/trace/trace.h"
