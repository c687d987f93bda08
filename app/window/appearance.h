#pragma once

#include <cstdint>

namespace carom {

enum class ColorScheme : std::uint8_t { System, Light, Dark };

/// Takes translations for the system's language from the data folders, if there are any. Call it
/// before the first scene is made.
void setUpLanguage();

/// The application's style, font, icon and remembered colour scheme.
void setUpAppearance();

ColorScheme colorScheme();
/// Also remembers it.
void setColorScheme(ColorScheme scheme);

} // namespace carom
