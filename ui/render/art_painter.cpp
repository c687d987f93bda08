#include "ui/render/art_painter.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace carom {
namespace {

QImage readSheet(const QString& path)
{
    // A level may name anything, and a pipe or device would never end.
    if (!QFileInfo(path).isFile())
        return {};
    return QImageReader(path).read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

void ArtPainter::paint(const Viewport& viewport, QImage& image, const std::atomic_bool& stop)
{
    loadStamps(stop);
    const LevelSource& source = m_level->source;
    const Box visible = viewport.visible();
    const double ratio = image.devicePixelRatio();
    QPainter painter(&image);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (const Placement& placement : source.art) {
        if (stop)
            return;
        const Stamp& stamp = m_stamps[placement.index];
        const Box bounds = stamp.bounds.translated(placement.offset);
        if (stamp.sheet.isNull() || !visible.intersects(bounds))
            continue;

        // A tile of a pixel or two is just its colour, which is a hundred times quicker.
        if (bounds.sizes().maxCoeff() * viewport.scale * ratio < 3) {
            const Vec2 a = viewport.toPage(bounds.min()) * ratio;
            const Vec2 b = viewport.toPage(bounds.max()) * ratio;
            const Eigen::Vector2i size(image.width(), image.height());
            const Eigen::Vector2i first = a.cwiseMin(b).cast<int>().cwiseMax(0);
            const Eigen::Vector2i end = a.cwiseMax(b).cast<int>().cwiseMin(size);
            for (int y = first.y(); y < end.y(); ++y)
                for (int x = first.x(); x < end.x(); ++x)
                    if (QRgb& pixel = pixels[std::ptrdiff_t(y) * size.x() + x];
                        qAlpha(stamp.average) >= std::min(qAlpha(pixel), 128))
                        pixel = stamp.average;
            continue;
        }
        const Eigen::Affine2d& toLevel = source.sprites[placement.index].toLevel;
        // Corners on whole pixels, so that neighbouring tiles leave no line between them.
        const auto onPixel = [&](int x, int y) -> Vec2 {
            return (viewport.toPage(placement.offset + toLevel * Vec2(x, y)) * ratio)
                       .array()
                       .round() /
                   ratio;
        };
        const Vec2 corner = onPixel(0, 0);
        const Vec2 right = (onPixel(stamp.region.width(), 0) - corner) / stamp.region.width();
        const Vec2 down = (onPixel(0, stamp.region.height()) - corner) / stamp.region.height();
        painter.setWorldTransform(
            {right.x(), right.y(), down.x(), down.y(), corner.x(), corner.y()});
        painter.drawImage(QPointF(), stamp.sheet, stamp.region);
    }
}

void ArtPainter::loadStamps(const std::atomic_bool& stop)
{
    const auto& sprites = m_level->source.sprites;
    while (m_stamps.size() < sprites.size() && !stop) {
        const LevelSource::Sprite& sprite = sprites[m_stamps.size()];
        if (!m_sheets.contains(sprite.image))
            m_sheets.insert(sprite.image, readSheet(sprite.image));
        Stamp& stamp = m_stamps.emplace_back(Stamp{m_sheets[sprite.image]});
        stamp.region =
            sprite.region.isNull() ? stamp.sheet.rect() : sprite.region & stamp.sheet.rect();
        if (stamp.region.isEmpty()) {
            stamp.sheet = {};
            continue;
        }
        stamp.bounds = Box(Vec2::Zero(), Vec2(stamp.region.width(), stamp.region.height()))
                           .transformed(sprite.toLevel);
        const QImage dot = stamp.sheet.copy(stamp.region)
                               .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        stamp.average = *reinterpret_cast<const QRgb*>(dot.constBits());
    }
}

} // namespace carom
