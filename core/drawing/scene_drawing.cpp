#include "core/drawing/scene_drawing.h"

#include "core/drawing/bulk.h"
#include "core/drawing/picking.h"
#include "core/drawing/restyled_figure.h"
#include "core/model/node.h"

namespace carom {
namespace {

/// Up to here, every ball and construction shows its whole working without being selected.
constexpr qsizetype mostInFullDetail = 40;
constexpr std::ptrdiff_t mostBallsInFullDetail = 3;
constexpr std::size_t mostGlowing = 200;

class HaloFigure : public RestyledFigure {
public:
    HaloFigure(Page& page, float width) : RestyledFigure(page), m_width(width) {}

    void dot(const Vec2& at, Ink /*ink*/, DotStyle style) override
    {
        const double radius = (style == DotStyle::Small ? 3 : 6) + m_width / 2;
        page().shape(Circle{at, radius * pixel()}, {Ink::Halo, Layer::Halo, Dash::Solid, 0, 0, 1});
    }

private:
    Style restyled(Style style) const override
    {
        return {Ink::Halo, Layer::Halo, Dash::Solid, style.width + m_width};
    }

    float m_width;
};

class TintFigure : public RestyledFigure {
public:
    using RestyledFigure::RestyledFigure;

    void dot(const Vec2& at, Ink /*ink*/, DotStyle style) override
    {
        page().dot(at, Ink::Accent, style);
    }

private:
    Style restyled(Style style) const override
    {
        style.ink = Ink::Accent;
        return style;
    }
};

void markHalo(const Node& node, float width, Page& page)
{
    HaloFigure halo(page, width);
    if (node.kind() != Kind::Level && !isBulky(node.scene(), node.key()))
        node.illustrate({Detail::Body}, halo);
}

} // namespace

void markTinted(const Node& node, Page& page)
{
    TintFigure tint(page);
    node.illustrate({Detail::Body}, tint);
}

Detail usualDetail(const Scene& scene)
{
    const auto isBall = [&scene](Key key) { return scene.kind(key) == Kind::Ball; };
    const bool calm = scene.nonWalls().size() <= mostInFullDetail &&
                      std::ranges::count_if(scene.nonWalls(), isBall) <= mostBallsInFullDetail;
    return calm ? Detail::Full : Detail::Brief;
}

void drawScene(const Scene& scene, const Attention& attention, Page& page)
{
    std::vector<Key> selection;
    if (attention.selection.size() <= largestLiveSelection || !hasBulk(scene))
        selection.assign(attention.selection.begin(), attention.selection.end());
    std::ranges::sort(selection);

    std::vector<Key> keys = selection;
    keys.insert(keys.end(), scene.levels().begin(), scene.levels().end());
    if (attention.ball)
        keys.push_back(*attention.ball);
    if (!bulkHoldsEverything(scene))
        keys.insert(keys.end(), scene.nonWalls().begin(), scene.nonWalls().end());
    if (!hasBulk(scene))
        std::ranges::copy(wallObjectsMeeting(scene, *page.visible()), std::back_inserter(keys));
    sortDistinct(keys);

    const Detail usual = usualDetail(scene);
    const bool fewSelected = std::ssize(selection) <= mostBallsInFullDetail;
    for (const Key key : keys) {
        const Node node(scene, key);
        const bool bulky = isBulky(scene, key);
        if (node.object().hidden || (bulky && node.kind() != Kind::Level))
            continue;
        const bool selected = std::ranges::binary_search(selection, key);
        const bool attended = (selected && fewSelected) || key == attention.ball;
        // So many glows would run together, and take longer than the rest of the frame.
        if (selected && selection.size() > mostGlowing && !attended && !bulky) {
            markTinted(node, page);
            continue;
        }
        page.setOwner(key, attended);
        node.illustrate({attended ? Detail::Full : usual, selected && fewSelected,
                         key == attention.ball ? attention.bounce : 0, bulky,
                         key == attention.ball ? attention.path : nullptr},
                        page);
        if (selected)
            markHalo(node, 7, page);
    }
    if (attention.hovered && scene.has(*attention.hovered))
        markHalo({scene, *attention.hovered}, 4, page);
}

} // namespace carom
