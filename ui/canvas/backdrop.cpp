#include "ui/canvas/backdrop.h"

#include "core/drawing/bulk.h"
#include "core/drawing/fitting.h"
#include "core/model/linked_level.h"
#include "ui/render/drawing_painter.h"

namespace carom {

Backdrop::Backdrop(const Document& document) : m_document(document)
{
    connect(&document, &Document::sceneChanged, this, &Backdrop::noteChange);
    connect(&document, &Document::edited, this, &Backdrop::noteLevels);
    connect(&document, &Document::selectionChanged, this, &Backdrop::noteSelection);
    for (CachedLayer* layer : {&m_bulk, &m_art}) {
        connect(&document, &Document::wasReset, layer, &CachedLayer::clear);
        connect(layer, &CachedLayer::improved, this, &Backdrop::improved);
    }
}

bool Backdrop::paintArt(const Viewport& viewport, const Theme& theme, QImage& frame)
{
    constexpr double dimmed = 0.4;
    return m_artists.empty() || m_art.paint(viewport, theme, dimmed, false, frame);
}

bool Backdrop::paintBulk(const Viewport& viewport, const Theme& theme, QImage& frame)
{
    return !hasBulk(m_document.scene()) ||
           m_bulk.paint(viewport, theme, 1, m_document.isPreviewing(), frame);
}

void Backdrop::noteChange(std::span<const Key> keys)
{
    const Scene& scene = m_document.scene();
    const auto matters = [&](Key key) {
        return (scene.has(key) && isInBulk(scene, key)) ||
               (m_previous.has(key) && isInBulk(m_previous, key));
    };
    if (keys.empty() || hasBulk(scene) != hasBulk(m_previous) ||
        std::ranges::any_of(keys, matters) ||
        std::ranges::any_of(scene.withDependents(keys), matters))
        m_bulk.invalidate();
    m_previous = scene;
}

void Backdrop::noteLevels()
{
    const Scene& scene = m_document.settled();
    std::vector<std::shared_ptr<const Level>> levels;
    for (const Key key : scene.levels())
        if (const auto& level = scene.value(key).level()->shared();
            !scene.object(key).hidden && !level->source.art.empty())
            levels.push_back(level);
    if (std::ranges::equal(levels, m_artists, {}, {}, &ArtPainter::level))
        return;
    m_artists.clear();
    for (const auto& level : levels)
        m_artists.push_back(std::make_shared<ArtPainter>(level));
    m_art.invalidate();
}

void Backdrop::noteSelection()
{
    const Selection marked = markedInBulk(m_document.settled(), m_document.selection());
    if (std::exchange(m_marked, marked) != marked)
        m_bulk.invalidate();
}

CachedLayer::Content Backdrop::bulkContent() const
{
    const Scene& scene = m_document.scene();
    return {[scene, marked = m_marked](const Viewport& viewport, const Theme& theme, QImage& image,
                                       const std::atomic_bool& stop) {
                Drawing drawing;
                Page page(viewport, drawing);
                drawBulk(scene, marked, page, [&] {
                    paintMarks(drawing, theme, image);
                    drawing.clear();
                    return !stop;
                });
            },
            [scene](const Viewport& viewport) { return fitScene(scene, viewport); }};
}

CachedLayer::Content Backdrop::artContent() const
{
    return {[artists = m_artists](const Viewport& viewport, const Theme& /*theme*/, QImage& image,
                                  const std::atomic_bool& stop) {
                for (const auto& artist : artists)
                    artist->paint(viewport, image, stop);
            },
            [artists = m_artists](const Viewport& viewport) {
                Box all;
                for (const auto& artist : artists)
                    all.extend(artist->level()->bounds)
                        .extend(artist->level()->source.page.value_or(Box()));
                return all.isEmpty() ? viewport : viewport.fitted(all, 0);
            }};
}

} // namespace carom
