#include "core/model/object_type.h"

// Each is defined in types/. The order is that of menus and messages.
#define CAROM_OBJECT_TYPES(X)                                                                      \
    X(pointType)                                                                                   \
    X(vectorType)                                                                                  \
    X(segmentType)                                                                                 \
    X(lineType)                                                                                    \
    X(rayType)                                                                                     \
    X(circleType)                                                                                  \
    X(polylineType)                                                                                \
    X(polygonType)                                                                                 \
    X(ballType)                                                                                    \
    X(levelType)                                                                                   \
    X(markerType)                                                                                  \
    X(noteType)                                                                                    \
    X(dimensionType)                                                                               \
    X(projectionType)                                                                              \
    X(distanceType)                                                                                \
    X(angleType)                                                                                   \
    X(bounceType)                                                                                  \
    X(perpendicularType)                                                                           \
    X(unitType)                                                                                    \
    X(scaledType)                                                                                  \
    X(turnedType)                                                                                  \
    X(movedType)

namespace carom {

#define CAROM_DECLARE_TYPE(function) const ObjectType& function();
CAROM_OBJECT_TYPES(CAROM_DECLARE_TYPE)

std::span<const ObjectType* const> objectTypes()
{
#define CAROM_LIST_TYPE(function) &(function)(),
    static const std::array all{CAROM_OBJECT_TYPES(CAROM_LIST_TYPE)};
    return all;
}

const ObjectType* findType(std::string_view name)
{
    for (const ObjectType* type : objectTypes())
        if (name == type->spec().name)
            return type;
    return nullptr;
}

} // namespace carom
