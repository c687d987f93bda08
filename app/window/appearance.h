#pragma once

#include <cstdint>

namespace carom {

enum class ColorScheme : std::uint8_t { System, Light, Dark };

/// The application's style, font, icon and remembered colour scheme.
void setUpAppearance();

ColorScheme colorScheme();
/// Also remembers it.
void setColorScheme(ColorScheme scheme);

} // namespace carom
