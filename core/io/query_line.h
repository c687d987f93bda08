#pragma once

#include "core/geometry/shapes.h"

#include <QString>

#include <string_view>

namespace carom {

/// One line of the input of `carom query`.
struct Query {
    enum class Type : std::uint8_t { Blank, Closest, Overlap, Sweep };

    Type type = Type::Blank;
    Circle circle{Vec2::Zero()};
    Vec2 move = Vec2::Zero();
};

/// The error says what is wrong with the line.
Result<Query, QString> parseQuery(std::string_view line);

} // namespace carom
