#pragma once

#include "core/io/figure/export_options.h"
#include "core/io/figure/motion.h"
#include "core/io/figure/typesetter.h"

namespace carom {

/// A finished figure, which each format only has to spell out. It is in pixels from the top left.
struct Sheet {
    /// All that belongs to one object, from the back to the front.
    struct Part {
        QString name;
        std::vector<Drawing::Mark> marks;
        std::vector<TextLine> lines;
        bool inBulk = false;
    };

    struct NamedPoint {
        QString name;
        Vec2 at;
    };

    QString title;
    QString description;
    Palette palette = Palette::Light;
    bool transparent = false;
    Vec2 size = Vec2::Zero();
    Vec2 pictureSize = Vec2::Zero(); // from the top left; its parts are cut off there

    std::vector<Vec2> points;
    std::vector<Part> parts;
    std::vector<Part> captions; // under the picture
    std::vector<NamedPoint> namedPoints;
    std::optional<Motion> motion;

    /// The canvas's paper is off-white, which would show as a box on a page.
    std::uint32_t shade(Ink ink) const
    {
        return ink == Ink::Paper && palette == Palette::Light ? 0xffffff : shadeOf(ink, palette);
    }

    std::span<const Vec2> pointsOf(const Drawing::Mark& mark) const
    {
        return {points.data() + mark.first, mark.count};
    }
};

/// `options` must have no objection.
Sheet composeSheet(const Scene& whole, const ExportOptions& options, const TextWidth& textWidth);

/// Whether two marks are lines that one stroke of the same pen can draw.
inline bool shareStroke(const Drawing::Mark& a, const Drawing::Mark& b)
{
    const auto pen = [](const Style& style) {
        return std::tie(style.ink, style.dash, style.width, style.opacity);
    };
    return a.form == Drawing::Form::Path && b.form == a.form && pen(a.style) == pen(b.style);
}

/// Calls visit(marks) for each mark, with those after it that share its stroke.
template <class Visit>
void forEachRun(std::span<const Drawing::Mark> marks, Visit&& visit)
{
    constexpr std::size_t longestRun = 200;
    while (!marks.empty()) {
        std::size_t count = 1;
        while (count < std::min(marks.size(), longestRun) && shareStroke(marks[0], marks[count]))
            ++count;
        visit(marks.first(count));
        marks = marks.subspan(count);
    }
}

/// The boxes of a mark, with those that lie exactly on top of each other joined.
std::vector<Box> stackedBoxes(std::span<const Vec2> corners);

/// Calls visit(points, closed) for each line of a run, or each ring of an area. An area's ways
/// out to its holes are left out, since viewers of PDF show them as hairlines.
template <class Visit>
void forEachOutline(const Sheet& sheet, std::span<const Drawing::Mark> run, Visit&& visit)
{
    for (const Drawing::Mark& mark : run) {
        const std::span<const Vec2> points = sheet.pointsOf(mark);
        if (mark.form == Drawing::Form::Path) {
            const bool closed = points.size() > 3 && points.front() == points.back();
            visit(points.first(points.size() - closed), closed);
            continue;
        }
        if (mark.form == Drawing::Form::Boxes) {
            for (const Box& box : stackedBoxes(points))
                visit(std::array<Vec2, 4>{box.min(), box.corner(Box::BottomRight), box.max(),
                                          box.corner(Box::TopLeft)},
                      true);
            continue;
        }
        std::size_t start = 0;
        for (std::size_t i = 3; i + 1 < points.size(); ++i) {
            if (i >= start + 3 && points[i] == points[start] && points[i + 1] == points[0]) {
                visit(points.subspan(start, i - start), true);
                start = i + 2;
            }
        }
        if (start < points.size())
            visit(points.subspan(start), true);
    }
}

} // namespace carom
