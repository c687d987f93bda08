#include "core/io/figure/captions.h"

#include "core/io/figure/framing.h"
#include "core/model/object_type.h"

namespace carom {
namespace {

constexpr double captionIndent = figureMargin + 2;
constexpr double sampleWidth = 22;

/// Draws the first thing that is illustrated on it, shrunk to a sample, on a page in pixels.
class SampleFigure : public Figure {
public:
    SampleFigure(Page& page, const Vec2& left)
        : m_page(page), m_left(left), m_middle(left + Vec2(sampleWidth / 2, 0))
    {
    }

    bool isDrawn() const { return m_drawn; }

    double pixel() const override { return 1; }
    void shape(const Shape& shape, const Style& style) override
    {
        const bool onlyExtends = style.layer == Layer::Guide && style.dash == Dash::Dotted;
        if (onlyExtends || std::exchange(m_drawn, true))
            return;
        const auto corner = [this](double x, double y) -> Vec2 { return m_middle + Vec2(x, y); };
        if (std::holds_alternative<Circle>(shape))
            m_page.shape(Circle{m_middle, 6}, style);
        else if (std::holds_alternative<Polygon>(shape))
            m_page.shape(Polygon{{corner(-9, -5), corner(9, -5), corner(9, 5), corner(-9, 5)}},
                         style);
        else
            m_page.shape(Straight{m_left, corner(sampleWidth / 2, 0)}, style);
    }
    void arrow(const Arrow& /*arrow*/, const Style& style) override
    {
        if (!std::exchange(m_drawn, true))
            m_page.arrow({m_left, {sampleWidth, 0}}, style);
    }
    void dot(const Vec2& /*at*/, Ink ink, DotStyle style) override
    {
        if (!std::exchange(m_drawn, true))
            m_page.dot(m_middle, ink, style);
    }
    void arc(const Vec2& /*vertex*/, const Vec2& /*a*/, const Vec2& /*b*/, double /*radius*/,
             Ink ink) override
    {
        if (!std::exchange(m_drawn, true))
            m_page.arc(m_left + Vec2(3, 6), {1, 0}, {1, -1}, 17, ink);
    }

private:
    Page& m_page;
    Vec2 m_left;
    Vec2 m_middle;
    bool m_drawn = false;
};

/// Starts a caption under a rule, and returns the top left corner of its content.
Vec2 beginCaption(const QString& name, Sheet& sheet)
{
    const double top = sheet.size.y() + 6;
    const Style rule{Ink::Axis, Layer::Grid, Dash::Solid, 0.75F};
    sheet.captions.push_back(
        {name, {{Drawing::Form::Path, rule, std::uint32_t(sheet.points.size()), 2}}});
    sheet.points.emplace_back(captionIndent, top);
    sheet.points.emplace_back(sheet.size.x() - captionIndent, top);
    return {captionIndent, top + 8};
}

Formula legendEntry(const Object& object)
{
    const QString label = shortened(object.shownLabel(), TextStyle::Name);
    const QString type = object.type->spec().title.toLower();
    if (label.compare(type, Qt::CaseInsensitive) == 0)
        return {{label, object.ink()}};
    return {{label, object.ink()}, {" (" + type + u')', Ink::Grey}};
}

} // namespace

void addLegend(const Scene& scene, std::span<const Key> shown, Typesetter& typesetter, Sheet& sheet)
{
    if (shown.empty())
        return;
    constexpr std::size_t mostEntries = 40;
    constexpr double textIndent = sampleWidth + 7;
    const double room = sheet.size.x() - 2 * captionIndent;
    Vec2 at = beginCaption("legend", sheet);
    Sheet::Part& part = sheet.captions.back();
    Drawing drawing;
    const Vec2 pageSize(sheet.size.x(), 1e6);
    Page page({pageSize / 2, 1, pageSize, true}, drawing);
    double bottom = at.y();
    for (std::size_t i = 0; i < std::min(shown.size(), mostEntries + 1); ++i) {
        const Formula entry =
            i < mostEntries
                ? legendEntry(scene.object(shown[i]))
                : Formula{{ExportOptions::tr("and %1 more").arg(shown.size() - i), Ink::Grey}};
        const double width = textIndent + typesetter.width(plainText(entry), TextStyle::Name);
        if (at.x() > captionIndent && at.x() + width > captionIndent + room)
            at = {captionIndent, bottom + 3};
        SampleFigure sample(page, at + Vec2(0, 7.5));
        for (const Detail detail : {Detail::Body, Detail::Full})
            if (i < mostEntries && !sample.isDrawn())
                Node(scene, shown[i]).illustrate({detail}, sample);
        bottom = std::max(bottom, at.y() + typesetter.setBlock(entry, TextStyle::Name,
                                                               at + Vec2(textIndent, 0),
                                                               room - textIndent, part.lines));
        at.x() += width + 18;
    }
    for (const auto& layer : drawing.layers) {
        for (Drawing::Mark mark : layer) {
            mark.first += sheet.points.size();
            part.marks.push_back(mark);
        }
    }
    sheet.points.insert(sheet.points.end(), drawing.points.begin(), drawing.points.end());
    sheet.size.y() = std::ceil(bottom + figureMargin);
}

const QString& textOfNote(const Object& note)
{
    return std::get<QString>(note.fields[*note.fieldOf(FieldKind::Text)]);
}

void addNotes(const Scene& scene, std::span<const Key> notes, Typesetter& typesetter, Sheet& sheet)
{
    Vec2 at = beginCaption("notes", sheet);
    for (const Key key : notes) {
        const Object& note = scene.object(key);
        at.y() +=
            4 + typesetter.setBlock({{shortened(textOfNote(note), TextStyle::Note), note.ink()}},
                                    TextStyle::Note, at, sheet.size.x() - 2 * captionIndent,
                                    sheet.captions.back().lines);
    }
    sheet.size.y() = std::ceil(at.y());
}

void addWorking(const Working& working, Typesetter& typesetter, Sheet& sheet)
{
    if (working.steps().isEmpty())
        return;
    Vec2 at = beginCaption("working", sheet);
    std::vector<TextLine>& lines = sheet.captions.back().lines;
    const double room = sheet.size.x() - 2 * captionIndent;

    // The titles take a column of their own, if that leaves enough for the formulas.
    double indent = 0;
    for (const Working::Step& step : working.steps())
        indent = std::max(indent, typesetter.width(step.title, TextStyle::Name) + 16);
    if (indent > 0.4 * room)
        indent = 0;
    for (const Working::Step& step : working.steps()) {
        const double title = typesetter.setBlock({{step.title, Ink::Grey}}, TextStyle::Name,
                                                 at + Vec2(0, 1), room, lines);
        at.y() += indent == 0 ? title : 0;
        for (const Formula& formula : {step.rule, step.numbers})
            at.y() += typesetter.setBlock(formula, TextStyle::Note, at + Vec2(indent, 0),
                                          room - indent, lines);
        at.y() += 6;
    }
    sheet.size.y() = std::ceil(at.y());
}

} // namespace carom
