#pragma once

#include "core/drawing/drawing.h"
#include "core/drawing/viewport.h"
#include "ui/canvas/snapping.h"
#include "ui/canvas/tool.h"
#include "ui/document/playback.h"

#include <QGraphicsView>

namespace carom {

class FrameItem;

/// Shows the document, and turns the mouse and keys into zooming, panning and the tool's gestures.
/// Its graphics scene is in pixels: scroll bars count in ints, too few for a view at 10⁹.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    Canvas(Document& document, Playback& playback, QWidget* parent = nullptr);

    Document& document() const { return m_document; }
    const Playback& playback() const { return m_playback; }

    const Viewport& view() const { return m_view; }
    void setView(const Viewport& view);
    /// About the middle of the canvas.
    void zoomBy(double factor);
    /// To 100%: the scale of a new scene, or with y down, where units are pixels, one to one.
    void resetZoom();
    /// Goes on fitting as the canvas is resized, until the view or the scene is changed.
    void fitAll();
    void fitSelection();
    /// Pans, if its middle is out of sight.
    void bringIntoView(Key key);

    Tool* tool() const { return m_tool; }
    void setTool(Tool* tool);
    /// Ends any gesture, and leaves the scene as it was before.
    void abandonGesture();

    bool showsGrid() const { return m_showsGrid; }
    void setShowsGrid(bool shown);
    bool showsArt() const { return m_showsArt; }
    void setShowsArt(bool shown);
    void setSnaps(bool snaps) { m_snaps = snaps; }
    Snapper snapper(const Pointer& pointer, Snapper::IsMoving isMoving = {}) const;
    /// One grid step in each direction, rightwards and downwards on the screen.
    Vec2 gridStep() const;

    Pointer pointerAt(const QPointF& position, Qt::KeyboardModifiers modifiers) const;
    /// The objects under the pointer, the likeliest first. A label counts as its object.
    std::vector<Key> objectsUnder(const Pointer& pointer) const;

    /// Null if there is none, or it belongs to no object.
    const Drawing::Text* labelUnder(const Pointer& pointer) const;

    /// What is on the canvas now, but for a large scene's backdrop.
    const Drawing& drawing() const;
    /// False while a large scene's backdrop, or a long trace, is still being worked out.
    bool isSharp() const;
    void redraw();

signals:
    void pointerMoved(const carom::Vec2& at);
    /// A frame is being drawn, and others may add marks to it.
    void drawingOverlays(carom::Page& page);
    /// The tool has done its job, or was dismissed.
    void toolFinished();
    /// The selection's fields are wanted, to type over.
    void editRequested();
    void refused(const QString& reason);

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void showView(const Viewport& view);
    void escape();
    void afterInput();

    Document& m_document;
    Playback& m_playback;
    Viewport m_view;
    FrameItem* m_frame;
    Tool* m_tool = nullptr;
    std::optional<Vec2> m_panFrom; // the pixel last seen while panning
    bool m_spaceHeld = false;
    bool m_keepsFitting = false;
    bool m_showsGrid = true;
    bool m_showsArt = true;
    bool m_snaps = true;
};

} // namespace carom
