#include "core/drawing/bulk.h"

#include "core/drawing/picking.h"
#include "core/drawing/restyled_figure.h"
#include "core/model/linked_level.h"
#include "core/model/node.h"
#include "core/model/wall_search.h"

namespace carom {
namespace {

constexpr std::size_t mostLivePieces = 3000;
constexpr qsizetype mostLiveObjects = 1500;

/// Passes on what is illustrated on it in batches, and thinly if there is a mass of it.
class BulkFigure : public RestyledFigure {
public:
    BulkFigure(Page& page, bool dense, const std::function<bool()>& flush)
        : RestyledFigure(page), m_dense(dense), m_flush(flush)
    {
    }

    void setMarked(bool marked) { m_marked = marked; }
    bool isStopped() const { return m_stopped; }

    void dot(const Vec2& at, Ink ink, DotStyle /*style*/) override
    {
        if (makeRoom())
            page().dot(at, m_marked ? Ink::Accent : ink, DotStyle::Small);
    }

private:
    bool makeRoom() override
    {
        constexpr std::size_t pointsInBatch = 8192;
        if (!m_stopped && page().drawing().points.size() > pointsInBatch)
            m_stopped = !m_flush();
        return !m_stopped;
    }

    Style restyled(Style style) const override
    {
        style.width = std::min(style.width, m_dense ? 1.0F : 1.6F);
        if (m_marked)
            style.ink = Ink::Accent;
        return style;
    }

    bool m_dense;
    const std::function<bool()>& m_flush;
    bool m_marked = false;
    bool m_stopped = false;
};

/// As if they were spread evenly.
double piecesInView(const Walls& walls, const Box& visible)
{
    const Box& all = walls.bounds();
    const double part = all.volume() > 0 && visible.intersects(all)
                            ? visible.intersection(all).volume() / all.volume()
                            : 1;
    return part * double(walls.pieceCount());
}

} // namespace

bool hasBulk(const Scene& scene)
{
    return scene.walls().pieceCount() > mostLivePieces || bulkHoldsEverything(scene);
}

bool bulkHoldsEverything(const Scene& scene)
{
    return scene.nonWalls().size() > mostLiveObjects;
}

bool isInBulk(const Scene& scene, Key key)
{
    return scene.object(key).wall ? hasBulk(scene) : bulkHoldsEverything(scene);
}

bool isBulky(const Scene& scene, Key key)
{
    return isInBulk(scene, key) &&
           (scene.kind(key) == Kind::Level || scene.object(key).cornerCount() > mostLivePieces);
}

std::vector<Key> markedInBulk(const Scene& scene, std::span<const Key> selection)
{
    std::vector<Key> marked;
    if (hasBulk(scene) && selection.size() > largestLiveSelection)
        return {selection.begin(), selection.end()};
    std::ranges::copy_if(selection, std::back_inserter(marked), [&](Key key) {
        return isBulky(scene, key) && scene.kind(key) != Kind::Level;
    });
    return marked;
}

void drawBulk(const Scene& scene, std::span<const Key> marked, Page& page,
              const std::function<bool()>& flush)
{
    std::vector<bool> isMarked(scene.keyCount());
    for (const Key key : marked)
        isMarked[key] = true;

    const Box visible = *page.visible();
    std::vector<Key> keys;
    if (holdsMostWalls(visible, scene.walls())) {
        keys = scene.keys();
    } else {
        keys = wallObjectsMeeting(scene, visible);
        if (bulkHoldsEverything(scene))
            keys.insert(keys.end(), scene.nonWalls().begin(), scene.nonWalls().end());
    }

    const bool everything = bulkHoldsEverything(scene);
    BulkFigure figure(page, piecesInView(scene.walls(), visible) > 3 * mostLivePieces, flush);
    for (const Key key : keys) {
        const Node node(scene, key);
        if (figure.isStopped())
            return;
        if (node.object().hidden || !(node.object().wall || everything))
            continue;
        page.setOwner(key, false);
        figure.setMarked(isMarked[key]);
        node.illustrate({Detail::Body}, figure);
    }
    flush();
}

} // namespace carom
