#include "ui/canvas/cached_layer.h"

#include "ui/document/long_task.h"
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
    constexpr double coarsest = 1.0 / 16;
    if (!seen.isEmpty() && toImage > coarsest)
        painter.drawImage(seen, image,
                          {(seen.topLeft() - place.topLeft()) * toImage, seen.size() * toImage});
}

} // namespace

CachedLayer::CachedLayer(std::function<Content()> snapshot) : m_snapshot(std::move(snapshot))
{
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        collect();
        emit improved();
    });
}

CachedLayer::~CachedLayer()
{
    clear();
    m_job.waitForFinished();
}

void CachedLayer::clear()
{
    m_stopping = true;
    m_jobTarget = nullptr;
    m_closeUp = m_overview = {};
}

bool CachedLayer::paint(const Viewport& viewport, const Theme& theme, double opacity, bool busy,
                        QImage& frame)
{
    const double ratio = frame.devicePixelRatio();
    collect();
    // A job that was told to stop may not have yet.
    const bool isIdle = !m_jobTarget && !m_job.isRunning();
    if (isIdle && !suits(viewport, theme, ratio, closeUpMargin / 2)) {
        Viewport wider = viewport;
        wider.size += Vec2::Constant(2 * closeUpMargin);
        start(wider, theme, ratio, m_closeUp);
    } else if (isIdle && !busy &&
               (m_overview.revision != m_revision || m_overview.theme != theme)) {
        start(viewport, theme, 1, m_overview);
    }

    QPainter painter(&frame);
    painter.setOpacity(opacity);
    const QRectF view(QPointF(), toQt(viewport.size));
    const auto usable = [&](const Picture& picture) {
        return !picture.image.isNull() && picture.viewport.yDown == viewport.yDown;
    };
    QRegion uncovered(view.toAlignedRect());
    if (usable(m_closeUp)) {
        const QRectF place = placeOf(m_closeUp.viewport, viewport);
        if (m_closeUp.viewport.scale != viewport.scale)
            paintScaled(painter, m_closeUp.image, place, view);
        else if (place.intersects(view))
            painter.drawImage(QPointF((place.topLeft() * ratio).toPoint()) / ratio,
                              m_closeUp.image);
        uncovered -= (place & view).toAlignedRect();
    }
    if (usable(m_overview))
        for (const QRect& part : uncovered)
            paintScaled(painter, m_overview.image, placeOf(m_overview.viewport, viewport), part);
    return suits(viewport, theme, ratio, 0);
}

bool CachedLayer::suits(const Viewport& viewport, const Theme& theme, double ratio,
                        double margin) const
{
    const Viewport& pictured = m_closeUp.viewport;
    return m_closeUp.revision == m_revision && m_closeUp.theme == theme &&
           m_closeUp.image.devicePixelRatio() == ratio && pictured.scale == viewport.scale &&
           pictured.yDown == viewport.yDown &&
           pictured.visible().contains(viewport.visible(margin));
}

void CachedLayer::start(const Viewport& viewport, const Theme& theme, double ratio, Picture& target)
{
    m_jobTarget = &target;
    m_stopping = false;
    m_job.setFuture(
        QtConcurrent::run(&backgroundPool(), [this, content = m_snapshot(),
                                              picture = Picture{{}, viewport, theme, m_revision},
                                              ratio, whole = &target == &m_overview]() mutable {
            if (whole)
                picture.viewport = content.fit(picture.viewport);
            const Vec2 pixels = (picture.viewport.size * ratio).array().ceil();
            picture.image =
                QImage(int(pixels.x()), int(pixels.y()), QImage::Format_ARGB32_Premultiplied);
            picture.image.setDevicePixelRatio(ratio);
            picture.image.fill(Qt::transparent);
            content.paint(picture.viewport, picture.theme, picture.image, m_stopping);
            return picture;
        }));
}

void CachedLayer::collect()
{
    if (m_jobTarget && m_job.future().isFinished())
        *std::exchange(m_jobTarget, nullptr) = m_job.result();
}

} // namespace carom
