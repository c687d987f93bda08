#pragma once

#include "core/drawing/viewport.h"
#include "core/level/level.h"

#include <QImage>

#include <atomic>

namespace carom {

/// Paints a level's tiles and pictures. Its images are read on first use, and missing ones are
/// left out. One thread at a time may use it.
class ArtPainter {
public:
    explicit ArtPainter(std::shared_ptr<const Level> level) : m_level(std::move(level)) {}

    const std::shared_ptr<const Level>& level() const { return m_level; }

    void paint(const Viewport& viewport, QImage& image, const std::atomic_bool& stop);

private:
    struct Stamp {
        QImage sheet; // null if it could not be read
        QRect region;
        Box bounds; // in the level, before it is placed
        QRgb average = 0;
    };

    void loadStamps(const std::atomic_bool& stop);

    std::shared_ptr<const Level> m_level;
    std::vector<Stamp> m_stamps; // by sprite
    QHash<QString, QImage> m_sheets;
};

} // namespace carom
