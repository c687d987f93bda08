#pragma once

#include "core/model/ink.h"

#include <QColor>
#include <QPalette>

namespace carom {

/// The shade of each ink, on light or dark paper.
class Theme {
public:
    Theme() = default;
    explicit Theme(bool dark) : m_dark(dark) {}
    /// The theme that suits a widget's palette.
    explicit Theme(const QPalette& palette) : m_dark(palette.window().color().lightness() < 128) {}

    QColor color(Ink ink) const;
    /// For the widgets round the canvas.
    QPalette palette() const;

    bool operator==(const Theme&) const = default;

private:
    bool m_dark = false;
};

} // namespace carom
