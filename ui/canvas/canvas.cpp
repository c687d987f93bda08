#include "ui/canvas/canvas.h"

#include "core/drawing/fitting.h"
#include "core/drawing/grid.h"
#include "core/drawing/picking.h"
#include "ui/canvas/frame_item.h"
#include "ui/document/long_task.h"
#include "ui/document/selection_edits.h"
#include "ui/render/drawing_painter.h"

#include <QKeyEvent>
#include <QNativeGestureEvent>

namespace carom {
namespace {

std::optional<Vec2> screenDirection(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return Vec2(-1, 0);
    case Qt::Key_Right:
        return Vec2(1, 0);
    case Qt::Key_Up:
        return Vec2(0, -1);
    case Qt::Key_Down:
        return Vec2(0, 1);
    default:
        return std::nullopt;
    }
}

} // namespace

Canvas::Canvas(Document& document, Playback& playback, QWidget* parent)
    : QGraphicsView(parent), m_document(document), m_playback(playback),
      m_frame(new FrameItem(*this))
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_frame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setMinimumSize(320, 200);
    setAccessibleName(tr("Canvas"));
    // Dropped files are the window's business.
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    connect(&document, &Document::aboutToEdit, this, [this] {
        if (m_tool)
            m_tool->abandon();
    });
    connect(&document, &Document::wasReset, this, &Canvas::fitAll);
    connect(&document, &Document::selectionChanged, this, &Canvas::redraw);
    connect(&document, &Document::sceneChanged, this, [this](std::span<const Key> keys) {
        m_keepsFitting = m_keepsFitting && keys.empty();
        m_view.yDown = m_document.scene().settings().yAxis == YAxis::Down;
        redraw();
    });
    connect(&playback, &Playback::changed, this, &Canvas::redraw);
}

void Canvas::setView(const Viewport& view)
{
    m_keepsFitting = false;
    showView(view);
}

void Canvas::zoomBy(double factor)
{
    setView(m_view.zoomed(factor, m_view.size / 2));
}

void Canvas::resetZoom()
{
    Viewport view = m_view;
    view.scale = view.yDown ? 1 : Viewport().scale;
    setView(view);
}

void Canvas::fitAll()
{
    m_keepsFitting = true;
    m_view.yDown = m_document.scene().settings().yAxis == YAxis::Down;
    showView(fitScene(m_document.scene(), m_view));
}

void Canvas::fitSelection()
{
    const auto fit = [this, view = m_view](const ProgressReport& /*progress*/) {
        return fitScene(m_document.settled(), view, m_document.selection());
    };
    if (const auto view = resultOfLongTask(tr("Fitting…"), fit))
        setView(*view);
}

void Canvas::bringIntoView(Key key)
{
    const Vec2 center = fitScene(m_document.settled(), m_view, std::array{key}).center;
    if (!m_view.visible(-20).contains(center))
        setView({center, m_view.scale, m_view.size, m_view.yDown});
}

void Canvas::setTool(Tool* tool)
{
    abandonGesture();
    m_tool = tool;
    afterInput();
}

void Canvas::abandonGesture()
{
    if (m_tool)
        m_tool->abandon();
    m_document.cancelPreview();
    redraw();
}

void Canvas::setShowsGrid(bool shown)
{
    m_showsGrid = shown;
    redraw();
}

void Canvas::setShowsArt(bool shown)
{
    m_showsArt = shown;
    redraw();
}

Snapper Canvas::snapper(const Pointer& pointer, Snapper::IsMoving isMoving) const
{
    return {m_document.settled(), m_view, m_snaps, std::move(isMoving), pointer.modifiers};
}

Vec2 Canvas::gridStep() const
{
    return m_view.flipped(Vec2::Constant(GridSpacing(m_view.scale).minor()));
}

Pointer Canvas::pointerAt(const QPointF& position, Qt::KeyboardModifiers modifiers) const
{
    return {m_view.toScene(fromQt(position)), fromQt(position), modifiers};
}

std::vector<Key> Canvas::objectsUnder(const Pointer& pointer) const
{
    const Scene& scene = m_document.settled();
    std::vector<Key> keys = objectsAt(scene, pointer.at, 1 / m_view.scale);
    if (const Drawing::Text* text = labelUnder(pointer);
        text && std::ranges::count(keys, *text->owner) == 0)
        keys.insert(text->style == TextStyle::Note ? keys.begin() : keys.end(), *text->owner);
    return keys;
}

const Drawing::Text* Canvas::labelUnder(const Pointer& pointer) const
{
    for (const Drawing::Text& text : m_frame->lastDrawing().texts)
        if (text.owner && text.box.contains(pointer.pixel) && m_document.settled().has(*text.owner))
            return &text;
    return nullptr;
}

const Drawing& Canvas::drawing() const
{
    return m_frame->drawing();
}

bool Canvas::isSharp() const
{
    return m_frame->isSharp() && !m_playback.isTracing();
}

void Canvas::redraw()
{
    m_frame->invalidate();
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            setView(m_view.zoomed(std::exp(gesture->value()), fromQt(gesture->position())));
        return true;
    }
    if (event->type() == QEvent::Leave && m_tool) {
        m_tool->leave();
        redraw();
    }
    return QGraphicsView::viewportEvent(event);
}

void Canvas::changeEvent(QEvent* event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    m_frame->noteResize();
    m_view.size = Vec2(viewport()->width(), viewport()->height());
    setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
    showView(m_keepsFitting ? fitScene(m_document.scene(), m_view) : m_view);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::MiddleButton || (left && m_spaceHeld))
        m_panFrom = pointer.pixel;
    else if (left && m_tool && event->type() == QEvent::MouseButtonDblClick)
        m_tool->doubleClick(pointer);
    else if (left && m_tool)
        m_tool->press(pointer);
    afterInput();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    // The release is lost if it comes during a long task.
    if (event->buttons() == Qt::NoButton)
        m_panFrom.reset();
    if (m_panFrom) {
        setView(m_view.panned(pointer.pixel - *std::exchange(m_panFrom, pointer.pixel)));
        return;
    }
    if (m_tool)
        m_tool->move(pointer);
    emit pointerMoved(pointer.at);
    afterInput();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_panFrom)
        m_panFrom.reset();
    else if (event->button() == Qt::LeftButton && m_tool)
        m_tool->release(pointerAt(event->position(), event->modifiers()));
    afterInput();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    constexpr double zoomPerNotch = 1.2;
    setView(m_view.zoomed(std::pow(zoomPerNotch, event->angleDelta().y() / 120.0),
                          fromQt(event->position())));
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Space) {
        m_spaceHeld = true;
    } else if (key == Qt::Key_Escape) {
        escape();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_tool) {
        if (m_tool->isBusy())
            m_tool->confirm();
        else
            m_tool->useWithoutPointer();
    } else if (const auto direction = screenDirection(key)) {
        const double steps = event->modifiers() & Qt::ShiftModifier     ? 5
                             : event->modifiers() & Qt::ControlModifier ? 0.1
                                                                        : 1;
        if (m_document.selection().empty())
            setView(m_view.panned(-40 * steps * *direction));
        else
            nudgeSelection(m_document, steps * direction->cwiseProduct(gridStep()));
    } else {
        event->ignore();
        return;
    }
    afterInput();
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        afterInput();
    }
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    m_spaceHeld = false;
    QGraphicsView::focusOutEvent(event);
}

void Canvas::showView(const Viewport& view)
{
    m_view = view;
    redraw();
}

/// Each press backs out one level: the gesture, then the selection and the tool.
void Canvas::escape()
{
    if (m_document.isPreviewing() || (m_tool && m_tool->isBusy())) {
        abandonGesture();
        return;
    }
    m_document.select({});
    emit toolFinished();
}

void Canvas::afterInput()
{
    Qt::CursorShape shape = m_tool ? m_tool->cursor() : Qt::ArrowCursor;
    if (m_panFrom || m_spaceHeld)
        shape = m_panFrom ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    if (viewport()->cursor().shape() != shape)
        viewport()->setCursor(shape);
    redraw();
}

} // namespace carom
