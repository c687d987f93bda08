#include "core/io/figure/sheet.h"

#include "core/drawing/bulk.h"
#include "core/drawing/check_marks.h"
#include "core/drawing/grid.h"
#include "core/io/figure/captions.h"
#include "core/io/figure/clearing.h"
#include "core/io/figure/framing.h"
#include "core/model/object_type.h"

namespace carom {
namespace {

/// The grid and the axes, whose numbers give way to the scene's labels.
void addGridParts(const ExportOptions& options, const Viewport& view,
                  std::span<const Drawing::Text> labels, Typesetter& typesetter, Sheet& sheet)
{
    Drawing drawing;
    Page page(view, drawing);
    drawGrid(page, false);
    page.placeLabels(typesetter.measurer());
    Sheet::Part grid{"grid"};
    Sheet::Part axes{"axes"};
    for (Drawing::Mark mark : drawing.layers[std::size_t(Layer::Grid)]) {
        const Vec2 from = drawing.points[mark.first];
        const Vec2 to = drawing.points[mark.first + 1];
        mark.first = std::uint32_t(sheet.points.size());
        if (options.axes && mark.style.ink == Ink::Axis) {
            axes.marks.push_back(mark);
        } else if (options.grid) {
            mark.style.ink = std::min(mark.style.ink, Ink::MajorGrid);
            grid.marks.push_back(mark);
        } else if (mark.style.ink == Ink::MajorGrid) {
            // With no grid, each number needs a tick at the edge.
            mark.style.ink = Ink::Axis;
            axes.marks.push_back(mark);
            const Vec2 edge = from.x() == to.x() ? to : from;
            sheet.points.push_back(edge);
            sheet.points.emplace_back(edge + 3 * (from + to - 2 * edge).normalized());
            continue;
        }
        sheet.points.push_back(from);
        sheet.points.push_back(to);
    }
    for (const Drawing::Text& number : drawing.texts)
        if (std::ranges::none_of(labels, [&number](const Drawing::Text& label) {
                return label.box.intersects(number.box);
            }))
            typesetter.setLabel(number, axes.lines);
    if (options.grid)
        sheet.parts.push_back(std::move(grid));
    if (options.axes)
        sheet.parts.push_back(std::move(axes));
}

/// Objects are stacked whole, so that each is one group: shapes, then what is no object's, then
/// whatever has arrows or marks of its own, then points.
int stackingOf(const Sheet::Part& part, bool isObject)
{
    if (!isObject)
        return 1;
    if (part.inBulk || (!part.marks.empty() && part.marks.back().style.layer == Layer::Shape))
        return 0;
    return part.marks.empty() || part.marks.front().style.layer == Layer::Dot ? 3 : 2;
}

/// Returns the objects in the picture that have a label to show, in order.
std::vector<Key> addObjectParts(const Scene& scene, const Drawing& drawing, Typesetter& typesetter,
                                Sheet& sheet)
{
    // The last is for what has no owner.
    std::vector<Sheet::Part> parts(scene.keyCount() + 1);
    for (const auto& layer : drawing.layers)
        for (const Drawing::Mark& mark : layer)
            parts[mark.owner.value_or(scene.keyCount())].marks.push_back(mark);
    for (const Drawing::Text& text : drawing.texts)
        typesetter.setLabel(text, parts[text.owner.value_or(scene.keyCount())].lines);

    std::vector<Key> labelled;
    std::array<std::vector<Key>, 4> stacks;
    for (Key key = 0; key < parts.size(); ++key) {
        Sheet::Part& part = parts[key];
        if (part.marks.empty() && part.lines.empty())
            continue;
        const bool isObject = scene.has(key);
        part.name = isObject ? scene.object(key).name() : "findings";
        part.inBulk = isObject && isInBulk(scene, key);
        stacks[stackingOf(part, isObject)].push_back(key);
        if (isObject && !part.marks.empty() && !part.lines.empty() &&
            !scene.object(key).shownLabel().isEmpty())
            labelled.push_back(key);
    }
    for (const auto& stack : stacks)
        for (const Key key : stack)
            sheet.parts.push_back(std::move(parts[key]));
    return labelled;
}

void addNamedPoints(const Scene& scene, const Viewport& view, Sheet& sheet)
{
    const auto add = [&](const QString& name, const Vec2& at) {
        if (view.visible().contains(at))
            sheet.namedPoints.push_back({name, view.toPage(at)});
    };
    // Points come first, so that a segment between two of them is written with their names.
    for (const Kinds kinds : {centredKinds, directedKinds}) {
        for (const Key key : scene.keys()) {
            const Value& value = scene.value(key);
            if (!kinds.testFlag(scene.kind(key)) || scene.object(key).hidden ||
                value.as<Missing>() || isInBulk(scene, key))
                continue;
            const QString name = scene.object(key).name();
            if (kinds == centredKinds) {
                add(name, value.center());
            } else {
                add(name + "-from", value.arrow().from);
                add(name + "-to", value.arrow().to());
            }
        }
    }
}

std::vector<Key> shownNotes(const Scene& scene)
{
    std::vector<Key> notes;
    std::ranges::copy_if(scene.nonWalls(), std::back_inserter(notes),
                         [&scene, note = findType("note")](Key key) {
                             return scene.object(key).type == note && !scene.object(key).hidden;
                         });
    return notes;
}

Scene withoutNotes(Scene scene, std::span<const Key> notes)
{
    Edit edit;
    for (const Key key : notes) {
        edit.changes.push_back({key, scene.object(key)});
        edit.changes.back().object.hidden = true;
    }
    scene.apply(std::move(edit));
    return scene;
}

bool notesAreWide(const Scene& scene, std::span<const Key> notes, const ExportOptions& options,
                  Typesetter& typesetter)
{
    return std::ranges::any_of(notes, [&](Key key) {
        return typesetter.measure(textOfNote(scene.object(key)), TextStyle::Note).x() >
               0.55 * options.layoutWidth();
    });
}

} // namespace

std::vector<Box> stackedBoxes(std::span<const Vec2> corners)
{
    std::vector<Box> rows;
    for (std::size_t i = 1; i < corners.size(); i += 2)
        rows.emplace_back(corners[i - 1], corners[i]);
    const auto columns = [](const Box& box) { return std::pair(box.min().x(), box.max().x()); };
    std::ranges::sort(rows, {},
                      [&](const Box& box) { return std::pair(columns(box), box.min().y()); });
    std::vector<Box> stacked;
    for (const Box& row : rows) {
        if (!stacked.empty() && columns(stacked.back()) == columns(row) &&
            stacked.back().max().y() == row.min().y())
            stacked.back().extend(row);
        else
            stacked.push_back(row);
    }
    return stacked;
}

Sheet composeSheet(const Scene& whole, const ExportOptions& options, const TextWidth& textWidth)
{
    Typesetter typesetter(textWidth, options.layoutWidth() - 2 * figureMargin - 1);
    const std::vector<Key> notes = shownNotes(whole);
    Scene scene = options.notes ? whole : withoutNotes(whole, notes);
    Framing framing = frameFigure(scene, options, typesetter);
    // Text does not shrink with the picture, so in a narrow figure a note may have to go beneath.
    bool notesBeneath = false;
    if (options.notes && !notes.empty() && !options.view && options.selection.empty() &&
        (framing.isCramped || notesAreWide(scene, notes, options, typesetter))) {
        Scene bare = withoutNotes(whole, notes);
        Framing freed = frameFigure(bare, options, typesetter);
        notesBeneath = !freed.isCramped &&
                       (framing.isCramped || framing.viewport.scale < 0.6 * freed.viewport.scale);
        if (notesBeneath) {
            scene = std::move(bare);
            framing = std::move(freed);
        }
    }
    const Viewport& view = framing.viewport;
    Drawing drawing;
    Page page(view, drawing);
    drawFigure(scene, options, page);
    if (options.checks)
        if (options.checks->radius)
            markReach(*options.checks, options.checks->radius->value, page);
    if (options.overlay) {
        page.setOwner(std::nullopt, true);
        options.overlay(page);
    }
    if (framing.labels && !options.overlay)
        drawing.texts = *framing.labels;
    else
        placeFigureLabels(typesetter, page);
    addLeaders(drawing);
    clearBehindLabels(drawing);
    if (hasBulk(scene))
        drawBulk(scene, {}, page, [] { return true; });

    const Settings& settings = scene.settings();
    Sheet sheet{printableText(settings.title.isEmpty() ? options.fallbackTitle : settings.title),
                printableText(settings.description),
                options.palette,
                options.transparent,
                view.size,
                view.size,
                std::move(drawing.points)};
    if (options.grid || options.axes)
        addGridParts(options, view, drawing.texts, typesetter, sheet);
    const std::vector<Key> labelled = addObjectParts(scene, drawing, typesetter, sheet);
    addNamedPoints(scene, view, sheet);
    if (notesBeneath)
        addNotes(whole, notes, typesetter, sheet);
    if (options.legend)
        addLegend(scene, labelled, typesetter, sheet);
    if (options.working) {
        const std::size_t bounce = options.working == options.ball ? options.bounce : 0;
        addWorking(Node(scene, *options.working).explain({Detail::Full, true, bounce}), typesetter,
                   sheet);
    }
    if (options.animate && options.ball)
        sheet.motion = motionOf({scene, *options.ball}, view, options.speed);
    return sheet;
}

} // namespace carom
