#include "core/io/figure/framing.h"

#include "core/drawing/bulk.h"
#include "core/drawing/check_marks.h"
#include "core/drawing/extent_figure.h"
#include "core/drawing/scene_drawing.h"
#include "core/geometry/tolerance.h"
#include "core/model/node.h"

namespace carom {
namespace {

constexpr double dotReach = 6; // pixels that a dot or an arrow's head reaches beyond its point
constexpr double tallestShape = 1.3; // height over width, as on a page

Box widened(const Box& box, double reach)
{
    return {box.min() - Vec2::Constant(reach), box.max() + Vec2::Constant(reach)};
}

/// Also takes in arcs, and paths as far as they have an end or a summit.
class InkExtent : public ExtentFigure {
public:
    /// A ball that leaves for good is followed to its summit only if that is near enough.
    InkExtent(double pixel, const Scene& scene)
        : ExtentFigure(pixel), m_farthestSummit(scene.walls().bounds().isEmpty()
                                                    ? std::numeric_limits<double>::infinity()
                                                    : 3 * scene.walls().bounds().diagonal().norm()),
          m_view{.yDown = scene.settings().yAxis == YAxis::Down}
    {
    }

    void shape(const Shape& shape, const Style& style) override
    {
        const double beyond = std::max(style.width / 2 - dotReach, 0.0) * pixel();
        if (const Box bounds = widened(boundsOf(shape), beyond); !bounds.isEmpty())
            ExtentFigure::shape(Straight{bounds.min(), bounds.max()}, style);
    }

    void label(const Label& label) override
    {
        dot(label.pinned
                ? Vec2((label.from + label.to) / 2 + m_view.flipped(*label.pinned) * pixel())
                : label.from,
            label.ink, {});
    }

    void arc(const Vec2& vertex, const Vec2& a, const Vec2& b, double radius, Ink ink) override
    {
        const double sweep = std::atan2(cross(a, b), a.dot(b));
        for (int step = 0; step <= 8; ++step)
            dot(vertex + Eigen::Rotation2Dd(sweep * step / 8) * a.normalized() * radius * pixel(),
                ink, {});
    }

    void legs(std::span<const Leg> legs, const Style& style) override
    {
        for (const Leg& leg : legs) {
            if (std::isfinite(leg.duration))
                dot(leg.after(leg.duration).center, style.ink, {});
            for (const int axis : {0, 1})
                if (const double turn = -leg.start.velocity[axis] / leg.acceleration[axis];
                    !leg.pivot && turn > 0 && turn < leg.duration &&
                    (std::isfinite(leg.duration) ||
                     (leg.after(turn).center - leg.start.center).norm() < m_farthestSummit))
                    dot(leg.after(turn).center, style.ink, {});
        }
    }

private:
    double m_farthestSummit;
    Viewport m_view;
};

class Framer {
public:
    Framer(const Scene& scene, const ExportOptions& options, Typesetter& typesetter)
        : m_scene(scene), m_options(options), m_typesetter(typesetter),
          m_room(options.layoutWidth() * Vec2(1, tallestShape))
    {
        // The bulk is the same at every scale, so it is measured once.
        InkExtent bulk(std::numeric_limits<double>::min(), scene);
        for (const Key key : options.selection.empty() ? scene.keys() : options.selection) {
            if (scene.object(key).hidden)
                continue;
            const bool inBulk = isInBulk(scene, key);
            if (inBulk)
                Node(scene, key).illustrate({Detail::Body}, bulk);
            if (!inBulk || scene.kind(key) == Kind::Level || key == options.ball)
                m_live.push_back(key);
        }
        m_bulk = bulk.box();
        sortDistinct(m_live);
    }

    Framing frame()
    {
        const Box bare = extentAt(std::numeric_limits<double>::min(), Detail::Body);
        const Viewport blank{Vec2::Zero(), Viewport().scale, m_room,
                             m_scene.settings().yAxis == YAxis::Down};
        if (bare.isEmpty())
            return {{blank.center, blank.scale, m_room.x() * Vec2(1, 0.6), blank.yDown}};

        // Labels and some marks keep their size, so the scale is found by trial. A lone point has
        // no size of its own to start from, though what is built on it may have.
        const Viewport largest = blank.fitted(bare, 0);
        std::optional<Framing> best;
        double tooLarge = largest.scale;
        double fitting = 0;
        Viewport view = largest;
        for (int round = 0; round < 24 && tooLarge > 1.002 * fitting; ++round) {
            Framing trial = cutRound(view);
            if ((trial.viewport.size.array() <= m_room.array()).all()) {
                fitting = view.scale;
                best = std::move(trial);
            } else {
                tooLarge = view.scale;
            }
            view.scale = fitting > 0 ? std::sqrt(fitting * tooLarge) : 0.7 * tooLarge;
        }
        // With no room for the labels round the picture, they make do with places inside it.
        if (!best) {
            view = blank.fitted(bare, m_room.x() / 8);
            view.size.y() = std::ceil(bare.sizes().y() * view.scale + m_room.x() / 2);
            return {view, std::nullopt, true};
        }
        if (m_options.width || m_options.working || m_options.legend)
            widen(*best);
        // These bring labels that the frame was not cut round.
        if (!m_options.selection.empty() || m_options.checks)
            best->labels.reset();
        return *best;
    }

private:
    Box extentAt(double pixel, Detail detail) const
    {
        InkExtent extent(pixel, m_scene);
        for (const Key key : m_live) {
            const bool attended = key == m_options.ball && detail != Detail::Body;
            Node(m_scene, key)
                .illustrate({attended ? Detail::Full : detail, false,
                             attended ? m_options.bounce : 0, isBulky(m_scene, key)},
                            extent);
        }
        if (m_options.checks && m_options.selection.empty()) {
            for (const Finding& finding : m_options.checks->findings) {
                if (finding.severity == Severity::Note)
                    continue;
                extent.shape(Circle{finding.at, dotReach * pixel}, {});
                for (const Vec2& point : finding.path)
                    extent.dot(point, {}, {});
            }
        }
        return extent.box().merged(m_bulk);
    }

    /// The frame that just holds the ink at the view's scale.
    Framing cutRound(Viewport view)
    {
        const Box extent = extentAt(1 / view.scale, usualDetail(m_scene));
        view.center = extent.center();
        const Vec2 reach = extent.sizes() * view.scale;
        if ((reach.array() > m_room.array()).any())
            return {{view.center, view.scale, reach}};

        view.size = reach + Vec2::Constant(2 * widestText + 160);
        Drawing drawing;
        Page page(view, drawing);
        drawFigure(m_scene, m_options, page);
        placeFigureLabels(m_typesetter, page);
        Box ink = widened({(view.size - reach) / 2, (view.size + reach) / 2}, dotReach);
        for (const Drawing::Text& text : drawing.texts)
            if (m_options.selection.empty() ||
                (text.owner && std::ranges::binary_search(m_live, *text.owner)))
                ink.extend(text.box);
        ink = widened(ink, figureMargin);
        if (m_options.axes) {
            // The numbers run along the left and bottom edges.
            const double farthest = magnitude(extent.center()) + extent.sizes().maxCoeff();
            ink.min().x() -= 6 * std::max(4.0, std::log10(farthest) + 2);
            ink.max().y() += 16;
        }

        const Vec2 size = ink.sizes().array().ceil();
        for (Drawing::Text& text : drawing.texts)
            text.box.translate(size / 2 - ink.center());
        return {{view.toScene(ink.center()), view.scale, size, view.yDown},
                std::move(drawing.texts)};
    }

    void widen(Framing& framing) const
    {
        const Vec2 spare(m_room.x() - framing.viewport.size.x(), 0);
        framing.viewport.size.x() = m_room.x();
        for (Drawing::Text& text : *framing.labels)
            text.box.translate(spare / 2);
    }

    const Scene& m_scene;
    const ExportOptions& m_options;
    Typesetter& m_typesetter;
    Vec2 m_room;
    Box m_bulk;
    std::vector<Key> m_live;
};

} // namespace

Framing frameFigure(const Scene& scene, const ExportOptions& options, Typesetter& typesetter)
{
    if (!options.view)
        return Framer(scene, options, typesetter).frame();
    const double width = options.layoutWidth();
    const Vec2 sizes = options.view->sizes();
    constexpr double tallestView = 10;
    const double height = std::clamp(width * sizes.y() / sizes.x(), 1.0, tallestView * width);
    const Viewport view{Vec2::Zero(), 1, {width, height}, scene.settings().yAxis == YAxis::Down};
    return {view.fitted(*options.view, 0)};
}

void drawFigure(const Scene& scene, const ExportOptions& options, Page& page)
{
    drawScene(scene, {.ball = options.ball, .bounce = options.bounce}, page);
    if (options.checks) {
        page.setOwner(std::nullopt, false);
        markFindings(*options.checks, nullptr, page);
    }
}

void placeFigureLabels(Typesetter& typesetter, Page& page)
{
    // Labels keep clear of guides. A short path counts as one; from a tangle there is no escape.
    auto& trails = page.drawing().layers[std::size_t(Layer::Trail)];
    auto& guides = page.drawing().layers[std::size_t(Layer::Guide)];
    const auto lines = std::ranges::stable_partition(
        trails, [](const Drawing::Mark& mark) { return mark.form != Drawing::Form::Path; });
    constexpr std::size_t mostAvoided = 16;
    if (lines.size() <= mostAvoided) {
        guides.insert(guides.begin(), lines.begin(), lines.end());
        trails.erase(lines.begin(), lines.end());
    }
    // Nothing moves in a figure, so a label may stray further than on the canvas.
    constexpr double fussiness = 3;
    page.placeLabels(typesetter.measurer(), fussiness);
}

} // namespace carom
