#include "ui/panels/figure_preview.h"

#include "ui/document/long_task.h"
#include "ui/render/sheet_painter.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace carom {
namespace {

QBrush chequerboard(bool dark)
{
    constexpr int square = 8;
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(dark ? 0x202020 : 0xffffff);
    QPainter painter(&tile);
    for (const int corner : {0, square})
        painter.fillRect(corner, corner, square, square, QColor(dark ? 0x2c2c2c : 0xececec));
    painter.end();
    return tile;
}

} // namespace

FigurePreview::FigurePreview(QWidget* parent) : QWidget(parent)
{
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        m_drawing = false;
        m_image = m_sheet ? m_job.result() : QImage();
        update();
    });
}

void FigurePreview::setSheet(std::optional<Sheet> sheet)
{
    discard(std::exchange(m_sheet, sheet ? std::make_shared<Sheet>(std::move(*sheet)) : nullptr));
    m_isOfSheet = false;
    if (!m_sheet)
        m_image = {};
    update();
}

void FigurePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().mid());
    if (!m_sheet)
        return;
    constexpr int border = 18;
    constexpr double largest = 1.5;
    const Vec2 room(width() - 2 * border, height() - 2 * border);
    const double ratio = devicePixelRatioF();
    const double scale = ratio * std::min(room.cwiseQuotient(m_sheet->size).minCoeff(), largest);
    const QSize pixels = imageSizeOf(*m_sheet, scale);
    if (!m_drawing && (!m_isOfSheet || m_image.size() != pixels)) {
        m_isOfSheet = m_drawing = true;
        m_job.setFuture(QtConcurrent::run(
            &backgroundPool(), [sheet = m_sheet, scale] { return imageOf(*sheet, scale); }));
    }
    QRect paper({}, pixels / ratio);
    paper.moveCenter(rect().center());
    painter.fillRect(paper.adjusted(-1, -1, 1, 2), QColor(0, 0, 0, 40));
    painter.fillRect(paper, chequerboard(m_sheet->palette == Palette::Dark));
    painter.drawImage(QRectF(paper.topLeft(), QSizeF(pixels) / ratio), m_image);
}

} // namespace carom
