#include "ui/canvas/backdrop.h"

#include "core/drawing/scene_drawing.h"
#include "ui/render/drawing_painter.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace carom {
namespace {

/// Drawn beyond each edge of the view, in pixels, so that a pan has something to show.
constexpr double closeUpMargin = 160;

QRectF placeOf(const Viewport& picture, const Viewport& view)
{
    const Vec2 corner = view.toPage(picture.toScene(Vec2::Zero()));
    return {toQt(corner), toQt(corner + picture.size * (view.scale / picture.scale))};
}

/// Only the part that is in view, since a close view of a far picture is too large to paint.
void paintScaled(QPainter& painter, const QImage& image, const QRectF& place, const QRectF& view)
{
    const QRectF seen = place & view;
    const double toImage = image.width() / place.width();
    constexpr double coarsest = 1.0 / 32;
    if (!seen.isEmpty() && toImage > coarsest)
        painter.drawImage(seen, image,
                          {(seen.topLeft() - place.topLeft()) * toImage, seen.size() * toImage});
}

} // namespace

Backdrop::Backdrop(const Document& document) : m_document(document)
{
    connect(&document, &Document::sceneChanged, this, &Backdrop::noteChange);
    connect(&document, &Document::selectionChanged, this, &Backdrop::noteSelection);
    connect(&document, &Document::wasReset, this, [this] {
        stop();
        m_closeUp = m_overview = {};
    });
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        collect();
        emit improved();
    });
}

Backdrop::~Backdrop()
{
    stop();
}

void Backdrop::paint(const Viewport& viewport, const Theme& theme, QImage& frame)
{
    m_current = true;
    if (!hasBackdrop(m_document.scene()))
        return;
    const double ratio = frame.devicePixelRatio();
    collect();
    if (!m_jobTarget && !suits(m_closeUp, viewport, theme, ratio, closeUpMargin / 2)) {
        Viewport wider = viewport;
        wider.size += Vec2::Constant(2 * closeUpMargin);
        start(wider, theme, ratio, false);
    } else if (!m_jobTarget && (m_overview.revision != m_revision || m_overview.theme != theme) &&
               !m_document.isPreviewing()) {
        start(viewport, theme, 1, true);
    }
    m_current = suits(m_closeUp, viewport, theme, ratio, 0);

    QPainter painter(&frame);
    const QRectF view(QPointF(), toQt(viewport.size));
    const auto usable = [&](const Picture& picture) {
        return !picture.image.isNull() && picture.viewport.yDown == viewport.yDown;
    };
    QRegion uncovered(view.toAlignedRect());
    if (usable(m_closeUp)) {
        const QRectF place = placeOf(m_closeUp.viewport, viewport);
        if (m_closeUp.viewport.scale == viewport.scale)
            painter.drawImage(QPointF((place.topLeft() * ratio).toPoint()) / ratio,
                              m_closeUp.image);
        else
            paintScaled(painter, m_closeUp.image, place, view);
        uncovered -= (place & view).toAlignedRect();
    }
    if (usable(m_overview))
        for (const QRect& part : uncovered)
            paintScaled(painter, m_overview.image, placeOf(m_overview.viewport, viewport), part);
}

void Backdrop::noteChange(std::span<const Key> keys)
{
    const Scene& scene = m_document.scene();
    const auto matters = [&](Key key) {
        return (scene.has(key) && isInBackdrop(scene, key)) ||
               (m_drawn.has(key) && isInBackdrop(m_drawn, key));
    };
    if (keys.empty() || hasBackdrop(scene) != hasBackdrop(m_drawn) ||
        std::ranges::any_of(keys, matters) ||
        std::ranges::any_of(scene.withDependents(keys), matters))
        ++m_revision;
    m_drawn = scene;
}

void Backdrop::noteSelection()
{
    const bool large = m_document.selection().size() > largestLiveSelection;
    if (std::exchange(m_marksSelection, large) || large)
        ++m_revision;
}

bool Backdrop::suits(const Picture& picture, const Viewport& viewport, const Theme& theme,
                     double ratio, double margin) const
{
    return picture.revision == m_revision && picture.theme == theme &&
           picture.image.devicePixelRatio() == ratio && picture.viewport.scale == viewport.scale &&
           picture.viewport.visible().contains(viewport.visible(margin));
}

void Backdrop::start(const Viewport& viewport, const Theme& theme, double ratio, bool overview)
{
    m_jobTarget = overview ? &m_overview : &m_closeUp;
    m_stopping = false;
    m_job.setFuture(QtConcurrent::run(
        [this, scene = m_document.scene(),
         selection = m_marksSelection ? m_document.selection() : Selection(),
         picture = Picture{{}, viewport, theme, m_revision}, ratio, overview]() mutable {
            if (overview)
                picture.viewport = fitScene(scene, picture.viewport);
            picture.image = QImage((toQt(picture.viewport.size) * ratio).toPoint().x(),
                                   (toQt(picture.viewport.size) * ratio).toPoint().y(),
                                   QImage::Format_ARGB32_Premultiplied);
            picture.image.setDevicePixelRatio(ratio);
            picture.image.fill(Qt::transparent);
            Drawing drawing;
            Page page(picture.viewport, drawing);
            drawBackdrop(scene, selection, page, [&] {
                paintMarks(drawing, picture.theme, picture.image);
                drawing.clear();
                return !m_stopping;
            });
            return picture;
        }));
}

void Backdrop::collect()
{
    if (m_jobTarget && m_job.future().isFinished())
        *std::exchange(m_jobTarget, nullptr) = m_job.result();
}

void Backdrop::stop()
{
    m_stopping = true;
    m_job.waitForFinished();
    m_jobTarget = nullptr;
}

} // namespace carom
