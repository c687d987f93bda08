#include "core/geometry/trace/start.h"

#include "core/geometry/trace/features.h"

#include <array>

namespace carom::tracing {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
/// Far enough from the centre to be clear of rounding, even in a narrow sector.
constexpr double probeTolerances = 1024;

double bearingOf(const Vec2& direction)
{
    return std::atan2(direction.y(), direction.x());
}

/// The walls that run out from a point.
struct Spokes {
    std::vector<double> bearings; // rising
    double slack = 0;
    double doubt = 0;
};

Spokes spokesAt(const Vec2& center, std::span<const WallPiece> near)
{
    Spokes spokes;
    const auto add = [&](const Vec2& direction, double slack) {
        spokes.bearings.push_back(bearingOf(direction));
        spokes.slack = std::max(spokes.slack, slack);
        spokes.doubt = std::max(spokes.doubt, doubtOver(direction.norm(), slack));
    };
    const auto onFace = [&](const Face& face) {
        const double place = face.placeOf(center);
        if (std::abs(face.heightOf(center)) > face.slack || !face.spans(place, face.slack))
            return;
        if (place < face.lastPlace() - face.slack)
            add(face.along, face.slack);
        if (place > face.firstPlace() + face.slack)
            add(-face.along, face.slack);
    };
    const auto onDisc = [&](const Circle& disc, double slack) {
        const Vec2 offset = center - disc.center;
        if (disc.radius > 2 * slack && std::abs(offset.norm() - disc.radius) <= slack) {
            add(leftOf(offset), slack);
            add(rightOf(offset), slack);
        }
    };
    for (const WallPiece& piece : near)
        forEachFeature(piece, magnitude(center), onFace, onDisc);
    std::ranges::sort(spokes.bearings);
    return spokes;
}

} // namespace

std::optional<Vec2> startingSide(const Walls& walls, std::span<const WallPiece> near,
                                 const Ball& ball, const Vec2& gravity)
{
    const Spokes spokes = spokesAt(ball.center, near);
    if (spokes.bearings.empty())
        return walls.solidsAt(ball.center).empty() ? std::optional(ball.center) : std::nullopt;

    const std::array<Vec2, 4> wishes{ball.velocity, -gravity, -ball.velocity,
                                     leftOf(ball.velocity)};
    std::optional<Vec2> best;
    int bestScore = -1;
    double first = spokes.bearings.back() - fullTurn;
    for (const double last : spokes.bearings) {
        const double halfWidth = (last - first) / 2;
        const double middle = first + halfWidth;
        first = last;
        if (halfWidth <= spokes.doubt)
            continue;
        int score = 0;
        for (const Vec2& wish : wishes) {
            const double off = std::abs(std::remainder(bearingOf(wish) - middle, fullTurn));
            score = 2 * score + int(wish != Vec2::Zero() && off <= halfWidth + spokes.doubt);
        }
        const double distance = probeTolerances * spokes.slack / std::min(halfWidth, 1.0);
        const Vec2 probe = ball.center + distance * Vec2(std::cos(middle), std::sin(middle));
        if (score > bestScore && walls.solidsAt(probe).empty()) {
            best = probe;
            bestScore = score;
        }
    }
    return best;
}

} // namespace carom::tracing
