#include "ui/canvas/frame_item.h"

#include "core/drawing/grid.h"
#include "core/drawing/scene_drawing.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/playback_marks.h"
#include "ui/render/drawing_painter.h"

#include <QPainter>

namespace carom {

FrameItem::FrameItem(Canvas& canvas)
    : m_canvas(canvas), m_backdrop(canvas.document()), m_lettering(canvas.font())
{
    QObject::connect(&m_backdrop, &Backdrop::improved, &m_backdrop, [this] {
        m_imageStale = true;
        m_canvas.viewport()->update();
    });
}

void FrameItem::invalidate()
{
    m_drawingStale = m_imageStale = true;
    m_canvas.viewport()->update();
}

const Drawing& FrameItem::drawing()
{
    if (!std::exchange(m_drawingStale, false))
        return m_drawing;
    const Document& document = m_canvas.document();
    const Playback& playback = m_canvas.playback();
    const Tool* tool = m_canvas.tool();
    m_drawing.clear();
    Page page(m_canvas.view(), m_drawing);
    if (m_canvas.showsGrid())
        drawGrid(page);
    drawScene(document.scene(),
              {document.selection(), tool ? tool->hovered() : std::nullopt, playback.ball(),
               playback.bounce(), &playback.path()},
              page);
    page.setOwner(std::nullopt, true);
    markPlayback(document.scene(), playback, page);
    emit m_canvas.drawingOverlays(page);
    if (tool)
        tool->illustrate(page);
    constexpr double fussiness = 2;
    page.placeLabels(
        [this](const QString& text, TextStyle style) { return m_lettering.measure(text, style); },
        fussiness);
    addLeaders(m_drawing);
    return m_drawing;
}

QRectF FrameItem::boundingRect() const
{
    return {QPointF(), toQt(m_canvas.view().size)};
}

void FrameItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                      QWidget* /*widget*/)
{
    const Theme theme(m_canvas.palette());
    const double ratio = m_canvas.devicePixelRatio();
    const QSize size(qCeil(boundingRect().width() * ratio), qCeil(boundingRect().height() * ratio));
    if (m_image.size() != size) {
        m_image = QImage(size, QImage::Format_RGB32);
        m_image.setDevicePixelRatio(ratio);
        m_imageStale = true;
    }
    if (std::exchange(m_imageStale, false))
        paintImage(theme);
    painter->drawImage(QPointF(), m_image);
    m_lettering.paint(drawing(), theme, *painter);
}

void FrameItem::paintImage(const Theme& theme)
{
    m_image.fill(theme.color(Ink::Paper));
    paintMarks(drawing(), theme, m_image, Layer::Grid, Layer::Grid);
    const bool artExact =
        !m_canvas.showsArt() || m_backdrop.paintArt(m_canvas.view(), theme, m_image);
    paintMarks(drawing(), theme, m_image, Layer::Halo, Layer::Halo);
    m_exact = m_backdrop.paintBulk(m_canvas.view(), theme, m_image) && artExact;
    paintMarks(drawing(), theme, m_image, Layer::Trail, Layer::Handle);
}

} // namespace carom
