#include "core/drawing/check_marks.h"

#include "core/model/explain/numbers.h"

namespace carom {
namespace {

constexpr Ink reachInk = Ink::Green;

Ink severityInk(Severity severity)
{
    if (severity == Severity::Note)
        return Ink::Teal;
    return severity == Severity::Error ? Ink::Red : Ink::Orange;
}

QString captionOf(const Finding& finding)
{
    if (finding.size)
        return finding.check + u' ' + formatNumber(*finding.size);
    if (finding.degrees)
        return finding.check + u' ' + formatDegrees(toRadians(*finding.degrees));
    return finding.check;
}

void markFinding(const Finding& finding, double radius, bool focused, Page& page)
{
    constexpr double ringRadius = 11; // pixels
    // More rings than this are a smear, and slow.
    int ringsLeft = focused ? 1000 : 100;
    const Ink ink = severityInk(finding.severity);
    const Box visible = *page.visible();
    const Style ring{ink, Layer::Dot,
                     finding.severity == Severity::Error ? Dash::Solid : Dash::Dashed,
                     focused ? 2.4F : 1.6F};
    for (const Vec2& place : finding.places)
        if (visible.contains(place) && ringsLeft-- > 0)
            page.shape(Circle{place, ringRadius * page.pixel()}, ring);
    page.setOwner(std::nullopt, focused);
    page.label({captionOf(finding), focused ? TextStyle::Value : TextStyle::Name, ink, finding.at,
                finding.at, Vec2::Zero(), ringRadius * page.pixel()});

    if (finding.path.size() > 1)
        page.shape(Polyline{finding.path},
                   {ink, Layer::Arrow, Dash::Dashed, focused ? 2.0F : 1.4F});
    if (finding.push)
        page.arrow({finding.at, *finding.push}, arrowStyle(ink));
    if (focused && radius > 0 && (finding.push || finding.radius || !finding.path.empty()))
        page.shape(Circle{finding.at, radius}, guideStyle(ink, Dash::Solid));
}

} // namespace

PixelGrid pixelsOf(const Viewport& view)
{
    return {view.visible().corner(Box::TopLeft), 1 / view.scale, int(std::ceil(view.size.x())),
            int(std::ceil(view.size.y()))};
}

void markReach(const CheckResult& result, double radius, Page& page)
{
    const PixelGrid grid = pixelsOf(page.viewport());
    if (result.clearance && !result.spawns.empty())
        markRegion(result, radius, result.clearance->region(result.spawns, radius, grid), grid,
                   page);
}

void markRegion(const CheckResult& result, double radius, const ReachedRegion& region,
                const PixelGrid& grid, Page& page)
{
    const Viewport& view = page.viewport();
    const Vec2 origin = view.toPage(grid.corner);
    const Vec2 step = grid.pixel * view.scale * view.flipped({1, -1});
    const auto cornerAt = [&](int column, int row) -> Vec2 {
        return (origin + step.cwiseProduct(Vec2(column, row)))
            .array()
            .rint()
            .max(0)
            .min(view.size.array());
    };
    std::vector<Vec2> corners;
    corners.reserve(2 * region.runs.size());
    for (const ReachedRegion::Run& run : region.runs) {
        const Vec2 first = cornerAt(run.begin, run.row);
        const Vec2 second = cornerAt(run.end, run.row + 1);
        if (first.x() != second.x() && first.y() != second.y())
            corners.insert(corners.end(), {first.cwiseMin(second), first.cwiseMax(second)});
    }
    if (!corners.empty())
        page.drawing().add(Drawing::Form::Boxes, corners,
                           {reachInk, Layer::Halo, Dash::Solid, 0, 0, 0.2F});

    constexpr std::size_t mostDrawn = 2000;
    constexpr std::size_t mostMeasured = 12;
    page.setOwner(std::nullopt, false);
    for (const Gate& gate :
         std::span(region.bottlenecks).first(std::min(region.bottlenecks.size(), mostDrawn))) {
        page.shape(Straight{gate.from, gate.to}, {Ink::Purple, Layer::Arrow, Dash::Solid, 2.4F});
        if (region.bottlenecks.size() <= mostMeasured)
            page.label(
                {formatNumber(gate.width), TextStyle::Value, Ink::Purple, gate.from, gate.to});
    }
    for (const Vec2& spawn : result.spawns)
        page.shape(Circle{result.clearance->start(spawn, radius).value_or(spawn), radius},
                   {reachInk, Layer::Guide, Dash::Solid, 1.4F, 1, 0.15F});
}

void markFindings(const CheckResult& result, const Finding* focus, Page& page)
{
    const double radius = result.radius ? result.radius->value : 0;
    constexpr std::size_t mostMarked = 200;
    for (const Finding& finding :
         std::span(result.findings).first(std::min(result.findings.size(), mostMarked)))
        if (&finding != focus && finding.severity != Severity::Note)
            markFinding(finding, radius, false, page);
    if (focus)
        markFinding(*focus, radius, true, page);
}

void markFix(const Scene& scene, const Fix& fix, Page& page)
{
    Scene fixed = scene;
    for (const Edit inverse = fixed.apply(fix.edit(scene));
         const Edit::Change& change : inverse.changes) {
        if (const Shape* shape = fixed.wallShape(change.key))
            page.shape(*shape, {Ink::Green, Layer::Handle, Dash::Dashed, 2});
        else if (const Shape* gone = scene.wallShape(change.key))
            page.shape(*gone, {Ink::Red, Layer::Handle, Dash::Dashed, 2});
    }
    for (const Fix::Move& move : fix.moves)
        page.arrow({move.from, move.to - move.from}, {Ink::Green, Layer::Handle});
}

} // namespace carom
