#include "ui/panels/figure_preview.h"

#include "ui/render/sheet_painter.h"

#include <QPainter>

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

void FigurePreview::setSheet(std::optional<Sheet> sheet)
{
    m_sheet = std::move(sheet);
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
    if (m_image.size() != imageSizeOf(*m_sheet, scale)) {
        m_image = imageOf(*m_sheet, scale);
        m_image.setDevicePixelRatio(ratio);
    }
    QRect paper({}, m_image.deviceIndependentSize().toSize());
    paper.moveCenter(rect().center());
    painter.fillRect(paper.adjusted(-1, -1, 1, 2), QColor(0, 0, 0, 40));
    painter.fillRect(paper, chequerboard(m_sheet->palette == Palette::Dark));
    painter.drawImage(paper.topLeft(), m_image);
}

} // namespace carom
