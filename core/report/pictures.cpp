#include "core/report/pictures.h"

#include "core/level/level.h"
#include "core/model/explain/numbers.h"
#include "core/report/writers.h"

#include <set>

namespace carom::report {
namespace {

constexpr std::size_t mostMarks = 300;
constexpr std::size_t mostPins = 99;

std::optional<double> widthOf(const Finding& finding)
{
    return finding.radius && *finding.radius > 0 ? 2 * *finding.radius : finding.size;
}

QString measurementOf(const Finding& finding)
{
    if (const auto width = widthOf(finding))
        return formatNumber(*width);
    if (finding.degrees)
        return formatNumber(*finding.degrees) + u'°';
    return finding.push ? formatNumber(finding.push->norm()) : QString();
}

/// Small dots, no two on one spot.
void drawPlaces(SvgView& view, const Finding& finding, std::size_t& marksLeft)
{
    std::set<std::pair<int, int>> taken;
    for (const Vec2& place : finding.places) {
        if (marksLeft == 0 || !view.shows(place))
            continue;
        const Vec2 pixel = view.pixelOf(place);
        if (taken.emplace(int(pixel.x() / 5), int(pixel.y() / 5)).second) {
            view.dot(nameOf(finding.severity), pixel,
                     finding.severity == Severity::Note ? 1.6 : 2.5);
            --marksLeft;
        }
    }
}

/// Beside the place, so as not to hide it, and clear of earlier pins if that can be.
Vec2 placeForPin(const SvgView& view, const Vec2& pixel, std::span<const Vec2> pins)
{
    const Box room(Vec2(11, 11), view.size() - Vec2(11, 11));
    for (int step = 0; step < 24; ++step) {
        const int ring = 1 + step / 8;
        Vec2 pin = pixel + Eigen::Rotation2Dd(toRadians(45 * step)) * Vec2(14, -14) * ring;
        if (room.contains(pin) && std::ranges::none_of(pins, [&](const Vec2& other) {
                return (other - pin).norm() < 20;
            }))
            return pin;
    }
    return pixel;
}

} // namespace

Pictures::Pictures(const CheckedFile& file)
    : m_yAxis(file.scene.settings().yAxis), m_result(file.result), m_walls(file.result.level->walls)
{
}

void Pictures::drawWalls(SvgView& view, qsizetype mostBytes) const
{
    view.walls(m_walls, mostBytes);
}

void Pictures::drawMarkers(SvgView& view) const
{
    for (const auto& [style, places] :
         {std::pair("spawn", &m_result.spawns), std::pair("goal", &m_result.goals)})
        for (std::size_t i = 0; i < std::min(places->size(), mostMarks); ++i)
            if (view.shows((*places)[i]))
                view.dot(style, view.pixelOf((*places)[i]), 4);
}

QString Pictures::overview() const
{
    Box box = m_result.level->bounds;
    for (const Vec2& spawn : m_result.spawns)
        box.extend(spawn);
    for (const Finding& finding : m_result.findings)
        box.extend(finding.at);
    if (box.isEmpty() || box.sizes().isZero(0))
        return {};
    const Vec2 margin = Vec2::Constant(box.sizes().maxCoeff() / 25);
    box = Box(box.min() - margin, box.max() + margin);
    constexpr double width = 960;
    const double height = std::clamp(width * box.sizes().y() / box.sizes().x(), 160.0, 440.0);
    SvgView view(box, {width, std::round(height)}, m_yAxis);
    drawWalls(view, 150'000);

    const std::span pinned(m_result.findings.data(), std::min(m_result.findings.size(), mostPins));
    std::size_t marksLeft = 3 * mostMarks;
    for (const Finding& finding : pinned) {
        view.path("route", finding.path);
        drawPlaces(view, finding, marksLeft);
    }
    drawMarkers(view);
    std::vector<Vec2> pins;
    for (const Finding& finding : pinned) {
        pins.push_back(placeForPin(view, view.pixelOf(finding.at), pins));
        view.line("leader", view.pixelOf(finding.at), pins.back());
    }
    for (std::size_t i = pins.size(); i-- > 0;) {
        view.dot(nameOf(pinned[i].severity), pins[i], 10);
        view.text("pin", pins[i], QString::number(i + 1));
    }
    view.scaleBar();
    return view.svg(Text::tr("The whole level, with its findings numbered"));
}

void Pictures::drawBall(SvgView& view, const Finding& finding) const
{
    if (!m_result.radius)
        return;
    const double radius = m_result.radius->value;
    if (finding.push)
        view.circle("ghost", {finding.at + *finding.push, radius});
    if (finding.push || finding.radius || !finding.path.empty() || finding.check == "tight") {
        view.circle("ball", {finding.at, radius});
        return;
    }
    // For scale, wherever there is room nearby.
    for (int step = 0; step < 48; ++step) {
        const int ring = 2 + step / 16;
        const Vec2 center = finding.at + Eigen::Rotation2Dd(toRadians(22.5 * step)) * Vec2(-1, 0) *
                                             radius * 0.8 * ring;
        if (m_walls.index().overlap({center, radius}) != ContactState::Overlapping) {
            view.circle("ball", {center, radius});
            return;
        }
    }
}

bool Pictures::drawSpan(SvgView& view, const Finding& finding) const
{
    const auto width = widthOf(finding);
    const auto nearest = m_walls.index().closest(finding.at);
    if (finding.push) {
        view.path("span", std::array{finding.at, Vec2(finding.at + *finding.push)});
        return true;
    }
    if (!width || !nearest || *width * view.scale() < 8 ||
        std::abs(2 * std::abs(nearest->distance) - *width) > *width / 10)
        return false;
    const Vec2 from = view.pixelOf(nearest->at);
    const Vec2 to = 2 * view.pixelOf(finding.at) - from;
    const Vec2 tick = 5 * leftOf(to - from).normalized();
    view.line("span", from, to);
    for (const Vec2& end : {from, to})
        view.line("span", end - tick, end + tick);
    return true;
}

QString Pictures::closeUp(const Finding& finding) const
{
    constexpr qsizetype mostBytes = 20'000;
    SvgView view(boundsOf(Circle{finding.at, finding.extent}), {300, 200}, m_yAxis);
    drawWalls(view, mostBytes);
    drawBall(view, finding);
    view.path("route", finding.path);
    drawMarkers(view);
    const Vec2 middle = view.size() / 2;
    if (!drawSpan(view, finding)) {
        std::size_t marksLeft = mostMarks;
        if (finding.places.size() > 1 && !finding.size)
            drawPlaces(view, finding, marksLeft);
        view.dot("ring", middle, 9);
    }
    if (finding.size && *finding.size > 0 && *finding.size * view.scale() < 8) {
        SvgView lens(boundsOf(Circle{finding.at, 2 * *finding.size}), {76, 76}, m_yAxis);
        drawWalls(lens, mostBytes);
        drawSpan(lens, finding);
        lens.text("key", {5, 70}, u'×' + QString::number(lens.scale() / view.scale(), 'f', 0));
        view.inset(lens, {view.size().x() - 82, 6});
    }
    if (const QString measurement = measurementOf(finding); !measurement.isEmpty())
        view.text("measure", middle + Vec2(13, -12), measurement);
    view.scaleBar();
    return view.svg(Text::tr("The walls round %1").arg(formatPair(finding.at)));
}

} // namespace carom::report
