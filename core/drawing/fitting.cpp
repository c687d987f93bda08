#include "core/drawing/fitting.h"

#include "core/drawing/bulk.h"
#include "core/drawing/extent_figure.h"
#include "core/drawing/scene_drawing.h"
#include "core/model/node.h"

namespace carom {

Viewport fitScene(const Scene& scene, const Viewport& viewport, std::span<const Key> keys)
{
    // In a large scene the index knows where the walls are.
    const bool byIndex = keys.empty() && hasBulk(scene) && !scene.walls().bounds().isEmpty();
    std::vector<Key> shown(keys.begin(), keys.end());
    if (keys.empty())
        shown = byIndex ? std::vector<Key>(scene.nonWalls().begin(), scene.nonWalls().end())
                        : scene.keys();
    const auto extentAt = [&](double pixel, Detail detail) {
        ExtentFigure extent(pixel);
        for (const Key key : shown)
            if (!scene.object(key).hidden)
                Node(scene, key).illustrate({detail}, extent);
        return byIndex ? extent.box().merged(scene.walls().bounds()) : extent.box();
    };

    // Some marks have a size in pixels, so the scale that they need depends on the scale. The
    // first guess counts them as nothing.
    constexpr double margin = 48; // pixels
    const Box bare = extentAt(std::numeric_limits<double>::min(), Detail::Body);
    Viewport view{Vec2::Zero(), Viewport().scale, viewport.size, viewport.yDown};
    if (bare.isEmpty())
        return view;
    view = view.fitted(bare, margin);
    if (usualDetail(scene) == Detail::Full && !hasBulk(scene) && bare.sizes() != Vec2::Zero())
        for (int round = 0; round < 2; ++round)
            view = view.fitted(extentAt(1 / view.scale, Detail::Full), margin);
    return view;
}

} // namespace carom
