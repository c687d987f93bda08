#pragma once

#include "core/io/figure/sheet.h"

#include <QWidget>

namespace carom {

/// Shows a sheet as large as fits, on a chequerboard where it is transparent.
class FigurePreview : public QWidget {
public:
    using QWidget::QWidget;

    const std::optional<Sheet>& sheet() const { return m_sheet; }
    void setSheet(std::optional<Sheet> sheet);

    QSize sizeHint() const override { return {680, 520}; }
    QSize minimumSizeHint() const override { return {240, 180}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Sheet> m_sheet;
    QImage m_image;
};

} // namespace carom
