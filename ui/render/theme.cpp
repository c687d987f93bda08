#include "ui/render/theme.h"

namespace carom {
namespace {

struct Shades {
    QRgb light;
    QRgb dark;
};

// In the order of Ink. Each object ink has a contrast of at least 4.5 with its paper.
constexpr std::array<Shades, 14> inkShades{{
    {0x20242c, 0xe4e7ec}, // Black
    {0x687180, 0x9aa3b2}, // Grey
    {0x1d63d8, 0x6ea8ff}, // Blue
    {0xbf5700, 0xffa94d}, // Orange
    {0x1a7f43, 0x5fd38d}, // Green
    {0x8a3fd1, 0xc79bff}, // Purple
    {0xd1242f, 0xff7b80}, // Red
    {0x077c8c, 0x4fd1e0}, // Teal
    {0xfefefc, 0x191c22}, // Paper
    {0xf3f4f3, 0x1e2229}, // MinorGrid
    {0xe5e8ea, 0x272c35}, // MajorGrid
    {0xb4bbc4, 0x4a5260}, // Axis
    {0x2f6fe4, 0x5b97f7}, // Accent
    {0xd3e3fd, 0x28405f}, // Halo
}};

} // namespace

QColor Theme::color(Ink ink) const
{
    const Shades& shades = inkShades[std::size_t(ink)];
    return QColor::fromRgb(m_dark ? shades.dark : shades.light);
}

QPalette Theme::palette() const
{
    const auto pick = [this](QRgb light, QRgb dark) {
        return QColor::fromRgb(m_dark ? dark : light);
    };
    QPalette palette(pick(0xfafafb, 0x323843), pick(0xf3f4f6, 0x242830));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, color(Ink::Black));
        palette.setColor(QPalette::Disabled, role, pick(0xa3a9b3, 0x687180));
    }
    palette.setColor(QPalette::Base, color(Ink::Paper));
    palette.setColor(QPalette::ToolTipBase, color(Ink::Paper));
    palette.setColor(QPalette::AlternateBase, color(Ink::MinorGrid));
    palette.setColor(QPalette::PlaceholderText, color(Ink::Grey));
    palette.setColor(QPalette::Highlight, pick(0x2f6fe4, 0x3568c0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, color(Ink::Blue));
    palette.setColor(QPalette::Mid, pick(0xd5d9df, 0x3a414d));
    return palette;
}

} // namespace carom
