#include "core/drawing/scene_drawing.h"

#include "core/drawing/extent_figure.h"
#include "core/drawing/picking.h"
#include "core/model/node.h"

namespace carom {
namespace {

constexpr std::size_t mostLivePieces = 3000;
constexpr qsizetype mostLiveObjects = 1500;
/// Up to here, every ball and construction shows its whole working without being selected.
constexpr qsizetype mostInFullDetail = 40;
constexpr std::ptrdiff_t mostBallsInFullDetail = 3;

/// Draws a glow along whatever is illustrated on it.
class HaloFigure : public Figure {
public:
    HaloFigure(Page& page, float width) : m_page(page), m_width(width) {}

    double pixel() const override { return m_page.pixel(); }
    void shape(const Shape& shape, const Style& style) override
    {
        m_page.shape(shape, around(style));
    }
    void arrow(const Arrow& arrow, const Style& style) override
    {
        m_page.arrow(arrow, around(style));
    }
    void dot(const Vec2& at, Ink /*ink*/, DotStyle style) override
    {
        const double radius = (style == DotStyle::Small ? 3 : 6) + m_width / 2;
        m_page.shape(Circle{at, radius * pixel()}, {Ink::Halo, Layer::Halo, Dash::Solid, 0, 0, 1});
    }

private:
    Style around(const Style& style) const
    {
        return {Ink::Halo, Layer::Halo, Dash::Solid, style.width + m_width};
    }

    Page& m_page;
    float m_width;
};

/// Redraws what is illustrated on it thinly, as suits a mass of small things.
class BackdropFigure : public Figure {
public:
    explicit BackdropFigure(Page& page) : m_page(page) {}

    void setSelected(bool selected) { m_selected = selected; }
    double pixel() const override { return m_page.pixel(); }
    void shape(const Shape& shape, const Style& style) override
    {
        m_page.shape(shape, thinned(style));
    }
    void arrow(const Arrow& arrow, const Style& style) override
    {
        m_page.arrow(arrow, thinned(style));
    }
    void dot(const Vec2& at, Ink ink, DotStyle /*style*/) override
    {
        m_page.dot(at, m_selected ? Ink::Accent : ink, DotStyle::Small);
    }

private:
    Style thinned(Style style) const
    {
        style.width = 1;
        if (m_selected)
            style.ink = Ink::Accent;
        return style;
    }

    Page& m_page;
    bool m_selected = false;
};

bool hasManyObjects(const Scene& scene)
{
    return scene.nonWalls().size() > mostLiveObjects;
}

/// Listing the pieces in view costs more than it saves once most of them are.
bool showsMostWalls(const Scene& scene, const Box& visible)
{
    const Box all = scene.walls().bounds();
    return !all.isEmpty() && visible.intersects(all) &&
           visible.intersection(all).volume() >= 0.1 * all.volume();
}

Detail usualDetail(const Scene& scene)
{
    const auto isBall = [&scene](Key key) { return scene.kind(key) == Kind::Ball; };
    const bool calm = scene.nonWalls().size() <= mostInFullDetail &&
                      std::ranges::count_if(scene.nonWalls(), isBall) <= mostBallsInFullDetail;
    return calm ? Detail::Full : Detail::Brief;
}

} // namespace

bool hasBackdrop(const Scene& scene)
{
    return scene.walls().pieceCount() > mostLivePieces || hasManyObjects(scene);
}

bool isInBackdrop(const Scene& scene, Key key)
{
    return hasBackdrop(scene) && (scene.object(key).wall || hasManyObjects(scene));
}

void drawBackdrop(const Scene& scene, std::span<const Key> selection, Page& page,
                  const std::function<bool()>& flush)
{
    std::vector<bool> selected(selection.empty() ? 0 : scene.keyCount());
    for (const Key key : selection)
        selected[key] = true;

    const Box visible = page.viewport().visible(2);
    std::vector<Key> keys;
    if (showsMostWalls(scene, visible)) {
        keys = scene.keys();
    } else {
        keys = wallsMeeting(scene, visible);
        if (hasManyObjects(scene))
            keys.insert(keys.end(), scene.nonWalls().begin(), scene.nonWalls().end());
    }

    constexpr std::size_t pointsInBatch = 8192;
    BackdropFigure figure(page);
    for (const Key key : keys) {
        if (scene.object(key).hidden || !isInBackdrop(scene, key))
            continue;
        figure.setSelected(!selected.empty() && selected[key]);
        Node(scene, key).illustrate({Detail::Body}, figure);
        if (page.drawing().points.size() > pointsInBatch && !flush())
            return;
    }
    flush();
}

void drawScene(const Scene& scene, const Attention& attention, Page& page)
{
    std::vector<Key> selection;
    if (attention.selection.size() <= largestLiveSelection)
        selection.assign(attention.selection.begin(), attention.selection.end());
    std::ranges::sort(selection);

    std::vector<Key> keys = selection;
    if (attention.ball)
        keys.push_back(*attention.ball);
    if (!hasManyObjects(scene))
        keys.insert(keys.end(), scene.nonWalls().begin(), scene.nonWalls().end());
    if (!hasBackdrop(scene))
        std::ranges::copy(wallsMeeting(scene, page.viewport().visible(16)),
                          std::back_inserter(keys));
    sortDistinct(keys);

    const Detail usual = usualDetail(scene);
    const bool fewSelected = std::ssize(selection) <= mostBallsInFullDetail;
    HaloFigure selectionHalo(page, 7);
    for (const Key key : keys) {
        const Node node(scene, key);
        if (node.object().hidden)
            continue;
        const bool selected = std::ranges::binary_search(selection, key);
        const bool attended = (selected && fewSelected) || key == attention.ball;
        page.setOwner(key, attended);
        node.illustrate({attended ? Detail::Full : usual, selected && fewSelected,
                         key == attention.ball ? attention.bounce : 0},
                        page);
        if (selected)
            node.illustrate({Detail::Body}, selectionHalo);
    }
    if (attention.hovered && scene.has(*attention.hovered)) {
        HaloFigure hoverHalo(page, 4);
        Node(scene, *attention.hovered).illustrate({Detail::Body}, hoverHalo);
    }
}

Viewport fitScene(const Scene& scene, const Viewport& viewport, std::span<const Key> keys)
{
    const std::vector<Key> all = keys.empty() ? scene.keys() : std::vector<Key>();
    const std::span<const Key> shown = keys.empty() ? all : keys;
    const auto extentAt = [&](double pixel, Detail detail) {
        ExtentFigure extent(pixel);
        for (const Key key : shown)
            if (!scene.object(key).hidden)
                Node(scene, key).illustrate({detail}, extent);
        return extent.box();
    };

    // Some marks have a size in pixels, so the scale that they need depends on the scale. The
    // first guess counts them as nothing.
    constexpr double margin = 56; // pixels
    const Box bare = extentAt(std::numeric_limits<double>::min(), Detail::Body);
    Viewport view{Vec2::Zero(), Viewport().scale, viewport.size, viewport.yDown};
    if (bare.isEmpty())
        return view;
    view = view.fitted(bare, margin);
    if (usualDetail(scene) == Detail::Full && !hasBackdrop(scene) && bare.sizes() != Vec2::Zero())
        for (int round = 0; round < 2; ++round)
            view = view.fitted(extentAt(1 / view.scale, Detail::Full), margin);
    return view;
}

} // namespace carom
