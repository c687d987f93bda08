#pragma once

#include "core/model/explain/figure.h"

/// How inks, dashes and texts look, on the canvas and in every exported format.
namespace carom {

enum class Palette : std::uint8_t { Light, Dark, Print };

/// As 0xRRGGBB.
constexpr std::uint32_t shadeOf(Ink ink, Palette palette)
{
    // Each object ink has a contrast of at least 4.5 with its paper.
    constexpr std::array<std::array<std::uint32_t, 3>, 14> shades{{
        {0x20242c, 0xe4e7ec, 0x000000}, // Black
        {0x687180, 0x9aa3b2, 0x666666}, // Grey
        {0x1d63d8, 0x6ea8ff, 0x1c1c1c}, // Blue
        {0xbf5700, 0xffa94d, 0x767676}, // Orange
        {0x1a7f43, 0x5fd38d, 0x585858}, // Green
        {0x8a3fd1, 0xc79bff, 0x3c3c3c}, // Purple
        {0xd1242f, 0xff7b80, 0x0e0e0e}, // Red
        {0x077c8c, 0x4fd1e0, 0x4a4a4a}, // Teal
        {0xfefefc, 0x191c22, 0xffffff}, // Paper
        {0xf3f4f3, 0x1e2229, 0xeeeeee}, // MinorGrid
        {0xe5e8ea, 0x272c35, 0xd8d8d8}, // MajorGrid
        {0xb4bbc4, 0x4a5260, 0x999999}, // Axis
        {0x2f6fe4, 0x5b97f7, 0x2a2a2a}, // Accent
        {0xd3e3fd, 0x28405f, 0xdddddd}, // Halo
    }};
    return shades[std::size_t(ink)][std::size_t(palette)];
}

/// In pixels, before a line's round ends are added to each dash.
struct DashPattern {
    float dash;
    float gap;
};

/// For a line that is not solid.
constexpr DashPattern dashPatternOf(const Style& style)
{
    const float unit = std::max(style.width / 1.6F, 1.0F);
    return {(style.dash == Dash::Dotted ? 0.4F : 4.5F) * unit, 2.4F * unit + style.width};
}

struct Typeface {
    int pixels;
    int weight; // as in CSS and QFont
    bool italic;
};

inline constexpr const char* fontFamily = "Inter";

/// In the order of TextStyle.
inline constexpr std::array<Typeface, 5> typefaces{
    {{13, 400, false}, {15, 600, true}, {13, 500, false}, {12, 400, false}, {10, 400, false}}};

/// A longer line is wrapped.
inline constexpr double widestText = 400; // pixels

inline QString shortened(const QString& text, TextStyle style)
{
    const qsizetype longest = style == TextStyle::Note ? 2000 : 200;
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace carom
