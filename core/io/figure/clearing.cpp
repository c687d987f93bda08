#include "core/io/figure/clearing.h"

#include "core/drawing/clipping.h"

namespace carom {
namespace {

/// The stretches of the segment that lie under labels, in order along it.
std::vector<Straight> coveredParts(const Straight& segment, std::span<const Drawing::Text> labels)
{
    std::vector<Straight> parts;
    const Box bounds = Box(segment.from).extend(segment.to);
    for (const Drawing::Text& label : labels) {
        // A label's box is a little larger than its letters.
        const Box letters(label.box.min() + Vec2(1, 1), label.box.max() - Vec2(1, 1));
        if (letters.intersects(bounds))
            if (const auto part = clip(segment, letters))
                parts.push_back(*part);
    }
    std::ranges::sort(parts, {}, [&segment](const Straight& part) {
        return (part.from - segment.from).squaredNorm();
    });
    return parts;
}

} // namespace

void clearBehindLabels(Drawing& drawing)
{
    for (const Layer layer : {Layer::Trail, Layer::Guide}) {
        auto& kept = drawing.layers[std::size_t(layer)];
        for (const auto marks = std::exchange(kept, {}); const Drawing::Mark& mark : marks) {
            if (mark.form != Drawing::Form::Path) {
                kept.push_back(mark);
                continue;
            }
            Drawing::Mark piece = mark;
            const auto beginPiece = [&](const Vec2& at) {
                piece.first = std::uint32_t(drawing.points.size());
                drawing.points.push_back(at);
            };
            const auto extendPiece = [&drawing](const Vec2& to) {
                if (drawing.points.back() != to)
                    drawing.points.push_back(to);
            };
            const auto endPiece = [&] {
                piece.count = std::uint32_t(drawing.points.size()) - piece.first;
                if (piece.count > 1)
                    kept.push_back(piece);
            };
            beginPiece(Vec2(drawing.points[mark.first]));
            for (std::uint32_t i = mark.first + 1; i < mark.first + mark.count; ++i) {
                const Straight segment{drawing.points[i - 1], drawing.points[i]};
                for (const Straight& covered : coveredParts(segment, drawing.texts)) {
                    extendPiece(covered.from);
                    endPiece();
                    beginPiece(covered.to);
                }
                extendPiece(segment.to);
            }
            endPiece();
        }
    }
}

} // namespace carom
