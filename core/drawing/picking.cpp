#include "core/drawing/picking.h"

#include "core/drawing/extent_figure.h"
#include "core/geometry/distance.h"
#include "core/model/node.h"
#include "core/model/wall_search.h"

namespace carom {
namespace {

constexpr double pickReach = 7; // pixels

/// Scores how well a point hits whatever is illustrated on it. Lower is better.
class HitFigure : public Figure {
public:
    HitFigure(const Vec2& point, double pixel) : m_point(point), m_pixel(pixel) {}

    std::optional<double> score() const { return m_score; }

    double pixel() const override { return m_pixel; }
    std::optional<Box> visible() const override
    {
        const Vec2 reach = Vec2::Constant(pickReach * m_pixel);
        return Box(m_point - reach, m_point + reach);
    }

    void shape(const Shape& shape, const Style& style) override
    {
        if (const auto* straight = std::get_if<Straight>(&shape);
            straight && straight->extent == Extent::Segment &&
            !visible()->intersects(Box(straight->from).extend(straight->to)))
            return;
        const double distance = footOn(shape, m_point).distance / m_pixel;
        // Of nested shapes, the inner one has the nearer outline.
        if (std::abs(distance) <= pickReach || (distance < 0 && style.fill > 0))
            note(std::abs(distance));
    }

    void arrow(const Arrow& arrow, const Style& style) override
    {
        shape(Straight{arrow.from, arrow.to()}, style);
    }

    void dot(const Vec2& at, Ink /*ink*/, DotStyle /*style*/) override
    {
        if (const double distance = (at - m_point).norm() / m_pixel; distance <= pickReach + 2)
            note(distance - 2 * pickReach);
    }

    void arc(const Vec2& vertex, const Vec2& a, const Vec2& b, double radius, Ink /*ink*/) override
    {
        const Vec2 out = m_point - vertex;
        const bool between = cross(a, out) * cross(a, b) >= 0 && cross(out, b) * cross(a, b) >= 0;
        if (between && out.norm() / m_pixel <= radius + pickReach)
            note(pickReach);
    }

private:
    void note(double score) { m_score = std::min(score, m_score.value_or(score)); }

    const Vec2& m_point;
    double m_pixel;
    std::optional<double> m_score;
};

std::vector<Key> visibleCandidates(const Scene& scene, const Box& box)
{
    std::vector<Key> keys = wallObjectsMeeting(scene, box);
    const auto others = keys.insert(keys.end(), scene.nonWalls().begin(), scene.nonWalls().end());
    std::inplace_merge(keys.begin(), others, keys.end());
    std::erase_if(keys, [&scene](Key key) { return scene.object(key).hidden; });
    return keys;
}

} // namespace

std::vector<Key> objectsAt(const Scene& scene, const Vec2& point, double pixel)
{
    std::vector<std::pair<double, Key>> hits;
    for (const Key key : visibleCandidates(scene, *HitFigure(point, pixel).visible())) {
        HitFigure figure(point, pixel);
        const Node node(scene, key);
        node.illustrate({Detail::Body}, figure);
        if (!figure.score())
            continue;
        // Constructions lie on what they are made from, and only that can be dragged.
        const double score = *figure.score() + (node.object().isConstruction() ? 3 : 0);
        // A level is the ground that all else stands on.
        hits.emplace_back(node.kind() == Kind::Level ? std::numeric_limits<double>::max() : score,
                          key);
    }
    std::ranges::sort(hits, [](const auto& a, const auto& b) {
        return std::tie(a.first, b.second) < std::tie(b.first, a.second);
    });
    std::vector<Key> keys;
    keys.reserve(hits.size());
    for (const auto& hit : hits)
        keys.push_back(hit.second);
    return keys;
}

std::vector<Key> objectsWithin(const Scene& scene, const Box& box, double pixel)
{
    std::vector<Key> keys = visibleCandidates(scene, box);
    std::erase_if(keys, [&](Key key) {
        ExtentFigure extent(pixel);
        // A ball's arrow is no part of its body.
        if (const auto* ball = scene.value(key).as<Ball>())
            extent.shape(ball->circle(), {});
        else
            Node(scene, key).illustrate({Detail::Body}, extent);
        return extent.box().isEmpty() || !box.contains(extent.box());
    });
    return keys;
}

std::vector<Key> wallObjectsMeeting(const Scene& scene, const Box& box)
{
    std::vector<Key> keys = wallsMeeting(scene.walls(), box);
    if (!scene.levels().isEmpty()) {
        std::ranges::transform(keys, keys.begin(),
                               [&scene](WallId wall) { return scene.ownerOf(wall); });
        sortDistinct(keys);
    }
    return keys;
}

} // namespace carom
