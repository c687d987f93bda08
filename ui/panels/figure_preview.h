#pragma once

#include "core/io/figure/sheet.h"

#include <QFutureWatcher>
#include <QWidget>

namespace carom {

/// Shows a sheet as large as fits, on a chequerboard where it is transparent.
class FigurePreview : public QWidget {
public:
    explicit FigurePreview(QWidget* parent = nullptr);

    /// Null if there is none.
    const Sheet* sheet() const { return m_sheet.get(); }
    void setSheet(std::optional<Sheet> sheet);

    QSize sizeHint() const override { return {680, 520}; }
    QSize minimumSizeHint() const override { return {240, 180}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const Sheet> m_sheet;
    QImage m_image;           // stretched to fit, until the next is drawn
    bool m_isOfSheet = false; // whether the latest image that was started is
    bool m_drawing = false;
    QFutureWatcher<QImage> m_job;
};

} // namespace carom
