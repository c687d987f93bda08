#include "core/geometry/result.h"

// Marks a text for translation, without needing Qt.
#define QT_TRANSLATE_NOOP(context, text) text

namespace carom {

const char* describe(Undefined reason)
{
    switch (reason) {
    case Undefined::NoDirection:
        return QT_TRANSLATE_NOOP("Undefined", "a zero vector has no direction");
    case Undefined::OntoZeroVector:
        return QT_TRANSLATE_NOOP("Undefined", "a zero vector has no direction to project onto");
    case Undefined::CoincidentPoints:
        return QT_TRANSLATE_NOOP("Undefined", "two equal points do not fix a direction");
    case Undefined::AtRest:
        return QT_TRANSLATE_NOOP("Undefined", "the ball is not moving");
    case Undefined::NeverMeets:
        return QT_TRANSLATE_NOOP("Undefined", "its path never runs into the wall");
    case Undefined::StartsInside:
        return QT_TRANSLATE_NOOP("Undefined", "it starts inside the solid");
    case Undefined::NoWayOut:
        return QT_TRANSLATE_NOOP("Undefined", "they cross wherever the first is moved");
    case Undefined::NoWalls:
        return QT_TRANSLATE_NOOP("Undefined", "there are no walls");
    case Undefined::TooLarge:
        return QT_TRANSLATE_NOOP("Undefined", "the result is too large to represent");
    }
    return "";
}

} // namespace carom
