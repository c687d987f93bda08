#include "core/drawing/label_placement.h"

#include "core/drawing/occupancy.h"

namespace carom {
namespace {

/// More names than this on one page are a texture, not information.
constexpr std::ptrdiff_t mostNames = 120;
constexpr std::size_t mostLabels = 250;

class LabelPlacer {
public:
    LabelPlacer(const Vec2& pageSize, const Drawing& drawing, double fussiness)
        : m_page(Vec2::Zero(), pageSize), m_lines(pageSize), m_labels(pageSize),
          m_fussiness(fussiness)
    {
        for (auto layer = std::size_t(Layer::Guide); layer < layerCount; ++layer)
            for (const Drawing::Mark& mark : drawing.layers[layer])
                addMark(mark, drawing.pointsOf(mark));
    }

    std::optional<Box> place(const Label& label, const Vec2& size)
    {
        m_size = size;
        // A name is of the rim that it stays outside. A value is of the place itself.
        m_radius = label.style == TextStyle::Value ? 0 : label.radius;
        m_plainGap = label.radius + 20;
        m_best.reset();
        m_named.reset();
        m_bestCost = std::numeric_limits<double>::infinity();
        if (label.style == TextStyle::Tick)
            placeTick(label);
        else
            placeNear(label);
        if (m_best)
            m_labels.addBox(*m_best);
        return m_best;
    }

    /// What the last label names, if it had to go too far for that to be plain.
    const std::optional<Vec2>& distantAnchor() const { return m_named; }

private:
    void addMark(const Drawing::Mark& mark, std::span<const Vec2> points)
    {
        if (mark.form == Drawing::Form::Disc)
            m_lines.addCircle(points[0], mark.radius);
        for (std::size_t i = 1; i < points.size(); ++i)
            m_lines.addLine(points[i - 1], points[i]);
    }

    /// A tick has one place, and gives way to everything.
    void placeTick(const Label& label)
    {
        consider(label.from, label.side, 2, 0);
        if (m_bestCost > 0)
            m_best.reset();
    }

    void placeNear(const Label& label)
    {
        // A note's position is its top left corner.
        if (label.style == TextStyle::Note || label.pinned) {
            const Vec2 wanted = label.pinned ? Vec2(label.from - m_size / 2) : label.from;
            const Vec2 corner = wanted.cwiseMin(m_page.max() - m_size).cwiseMax(0).array().round();
            if (const Box box(corner, corner + m_size); m_labels.countIn(box) == 0) {
                m_best = box;
                return;
            }
        }
        const Vec2 along = label.to - label.from;
        const Vec2 middle = label.from + along / 2;
        const bool hasSide = label.side != Vec2::Zero();
        for (const double gap : {4.0, 12.0, 24.0, 42.0, 66.0}) {
            const double farCost = 0.3 * (gap - 4);
            if (farCost >= m_bestCost)
                return;
            constexpr double shortestSpan = 24;
            if (along.norm() >= shortestSpan) {
                Vec2 across = leftOf(along).normalized();
                if (across.dot(hasSide ? label.side : Vec2(0.1, -1)) < 0)
                    across = -across;
                for (const double shift : {0.0, 0.2, -0.2, 0.4, -0.4}) {
                    const double cost = farCost + 3 * std::abs(shift);
                    consider(middle + shift * along, across, gap, cost);
                    consider(middle + shift * along, -across, gap, cost + (hasSide ? 2 : 0.3));
                }
            } else {
                const Vec2 first = (hasSide ? label.side : Vec2(1, -1)).normalized();
                for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6})
                    consider(middle, Eigen::Rotation2Dd(turn * std::numbers::pi / 6) * first,
                             label.radius + gap + 1,
                             farCost + (hasSide ? 1.3 : 0.2) * std::abs(turn));
            }
        }
    }

    /// The box that lies `gap` from the anchor in a direction.
    void consider(const Vec2& anchor, const Vec2& direction, double gap, double cost)
    {
        if (cost >= m_bestCost)
            return;
        // Its nearest side or corner faces the anchor.
        const Vec2 lean = (2.5 * direction).cwiseMax(-1).cwiseMin(1);
        const Vec2 center = anchor + gap * direction + lean.cwiseProduct(m_size / 2);
        const Vec2 corner = (center - m_size / 2).array().round();
        const Box box(corner, corner + m_size);
        if (!m_page.contains(box) || m_labels.countIn(box) > 0)
            return;
        cost += m_fussiness * m_lines.countIn(box);
        if (cost < m_bestCost) {
            m_bestCost = cost;
            m_best = box;
            m_named = gap > m_plainGap ? std::optional<Vec2>(anchor + m_radius * direction)
                                       : std::nullopt;
        }
    }

    Box m_page;
    Occupancy m_lines;
    Occupancy m_labels;
    double m_fussiness;
    Vec2 m_size = Vec2::Zero();
    double m_radius = 0;
    double m_plainGap = 0;
    std::optional<Box> m_best;
    std::optional<Vec2> m_named;
    double m_bestCost = 0;
};

} // namespace

void placeLabels(std::span<const PendingLabel> labels, const Vec2& pageSize,
                 const MeasureText& measure, Drawing& drawing, double fussiness)
{
    const auto isName = [](const PendingLabel& pending) {
        return pending.label.style == TextStyle::Name || pending.label.style == TextStyle::Symbol;
    };
    const bool crowded = std::ranges::count_if(labels, isName) > mostNames;
    std::vector<const PendingLabel*> order;
    for (const PendingLabel& pending : labels)
        if (!crowded || pending.wanted || pending.label.style == TextStyle::Note ||
            pending.label.style == TextStyle::Tick)
            order.push_back(&pending);
    std::ranges::stable_sort(order, {}, [](const PendingLabel* pending) {
        return std::pair(!pending->label.pinned, pending->label.style);
    });
    order.resize(std::min(order.size(), mostLabels));

    LabelPlacer placer(pageSize, drawing, fussiness);
    for (const PendingLabel* pending : order) {
        const Label& label = pending->label;
        const auto box = placer.place(label, measure(label.text, label.style));
        if (!box)
            continue;
        drawing.texts.push_back({label.text, label.style, label.ink, *box, pending->owner});
        if (label.movable)
            drawing.texts.back().anchor = pending->anchor;
        if (const auto& named = placer.distantAnchor(); named && label.style != TextStyle::Note)
            drawing.texts.back().leader = *named - box->center();
    }
}

void addLeaders(Drawing& drawing)
{
    for (const Drawing::Text& text : drawing.texts) {
        if (!text.leader)
            continue;
        const Vec2 named = text.box.center() + *text.leader;
        const Vec2 start = named.cwiseMax(text.box.min()).cwiseMin(text.box.max());
        drawing.owner = text.owner;
        drawing.add(Drawing::Form::Path,
                    std::array<Vec2, 2>{start, named + 2 * (start - named).normalized()},
                    {text.ink, Layer::Guide, Dash::Solid, 0.75F, 0.8F});
    }
    drawing.owner.reset();
}

} // namespace carom
