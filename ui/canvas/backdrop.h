#pragma once

#include "ui/canvas/cached_layer.h"
#include "ui/document/document.h"
#include "ui/render/art_painter.h"

namespace carom {

/// What lies behind the live drawing and is too slow for every frame: the art of levels, and the
/// bulk of a large scene.
class Backdrop : public QObject {
    Q_OBJECT

public:
    explicit Backdrop(const Document& document);

    // These return whether what they painted was exact.
    bool paintArt(const Viewport& viewport, const Theme& theme, QImage& frame);
    bool paintBulk(const Viewport& viewport, const Theme& theme, QImage& frame);

signals:
    void improved();

private:
    void noteChange(std::span<const Key> keys);
    void noteLevels();
    void noteSelection();
    CachedLayer::Content bulkContent() const;
    CachedLayer::Content artContent() const;

    const Document& m_document;
    Scene m_previous; // to tell what an edit took out of the bulk
    Selection m_marked;
    std::vector<std::shared_ptr<ArtPainter>> m_artists;
    CachedLayer m_bulk{[this] { return bulkContent(); }};
    CachedLayer m_art{[this] { return artContent(); }};
};

} // namespace carom
