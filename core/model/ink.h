#pragma once

#include <array>
#include <cstdint>

namespace carom {

/// A colour by name. The theme decides its shade, so a scene reads in light and dark.
enum class Ink : std::uint8_t {
    Black,
    Grey,
    Blue,
    Orange,
    Green,
    Purple,
    Red,
    Teal,
    // Not for objects:
    Paper,
    MinorGrid,
    MajorGrid,
    Axis,
    Accent,
    Halo,
};

/// The inks that an object may have, in the order of the enum.
inline constexpr std::array<const char*, 8> inkNames{"black", "grey",   "blue", "orange",
                                                     "green", "purple", "red",  "teal"};

enum class Dash : std::uint8_t { Solid, Dashed, Dotted };
inline constexpr std::array<const char*, 3> dashNames{"solid", "dashed", "dotted"};

// In pixels.
inline constexpr double thinnestLine = 0.25;
inline constexpr double thickestLine = 20;
inline constexpr double farthestLabel = 10'000;

} // namespace carom
