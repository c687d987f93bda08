#pragma once

#include "ui/canvas/backdrop.h"
#include "ui/canvas/tool.h"
#include "ui/document/playback.h"
#include "ui/render/lettering.h"

#include <QGraphicsItem>

namespace carom {

class Canvas;

/// The canvas's one item. An item for each object costs two kilobytes and is thousands of times
/// slower in large scenes, so picking and culling go through the core's index instead.
class FrameItem : public QGraphicsItem {
public:
    explicit FrameItem(Canvas& canvas);

    /// Draws afresh at the next paint.
    void invalidate();
    void noteResize() { prepareGeometryChange(); }

    const Drawing& drawing();
    /// As last drawn, and so as last seen.
    const Drawing& lastDrawing() const { return m_drawing; }
    bool isSharp() const { return !m_imageStale && m_exact; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintImage(const Theme& theme);

    Canvas& m_canvas;
    Backdrop m_backdrop;
    Lettering m_lettering;
    Drawing m_drawing;
    QImage m_image;
    bool m_drawingStale = true;
    bool m_imageStale = true;
    bool m_exact = true;
};

} // namespace carom
