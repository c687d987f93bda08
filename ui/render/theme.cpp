#include "ui/render/theme.h"

#include "core/drawing/look.h"

namespace carom {

QColor Theme::color(Ink ink) const
{
    return QColor::fromRgb(shadeOf(ink, m_dark ? Palette::Dark : Palette::Light));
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
