#include "core/geometry/result.h"

namespace carom {

const char* describe(Undefined reason)
{
    switch (reason) {
    case Undefined::NoDirection:
        return "a zero vector has no direction";
    case Undefined::OntoZeroVector:
        return "a zero vector has no direction to project onto";
    case Undefined::CoincidentPoints:
        return "two equal points do not fix a direction";
    case Undefined::AtRest:
        return "the ball is not moving";
    case Undefined::NeverMeets:
        return "its path never runs into the wall";
    case Undefined::StartsInside:
        return "it starts inside the solid";
    case Undefined::NoWayOut:
        return "they cross wherever the first is moved";
    case Undefined::NoWalls:
        return "there are no walls";
    case Undefined::TooLarge:
        return "the result is too large to represent";
    }
    return "";
}

} // namespace carom
