#pragma once

#include "core/model/explain/figure.h"

namespace carom {

/// What to paint, in page coordinates, already clipped, with every label in its place.
struct Drawing {
    enum class Form : std::uint8_t {
        Path,  // a line through the points
        Area,  // filled by the even-odd rule, with no outline
        Disc,  // round the one point
        Boxes, // filled, each from one point to the next, on whole pixels
    };

    struct Mark {
        Form form;
        Style style;
        std::uint32_t first; // in `points`
        std::uint32_t count;
        double radius = 0;
        std::optional<Key> owner;
    };

    struct Text {
        QString text;
        TextStyle style;
        Ink ink;
        Box box;
        std::optional<Key> owner;
        std::optional<Vec2> anchor; // what a drag of it is measured from, if it can be dragged
        std::optional<Vec2> leader; // from its middle to what it names, if that is far
    };

    std::array<std::vector<Mark>, layerCount> layers;
    std::vector<Vec2> points;
    std::vector<Text> texts;
    std::optional<Key> owner; // of the marks that are added next

    std::span<const Vec2> pointsOf(const Mark& mark) const
    {
        return {points.data() + mark.first, mark.count};
    }

    void add(Form form, std::span<const Vec2> corners, const Style& style, double radius = 0)
    {
        layers[std::size_t(style.layer)].push_back({form, style, std::uint32_t(points.size()),
                                                    std::uint32_t(corners.size()), radius, owner});
        points.insert(points.end(), corners.begin(), corners.end());
    }

    /// Keeps the memory for the next frame.
    void clear()
    {
        for (auto& layer : layers)
            layer.clear();
        points.clear();
        texts.clear();
    }
};

/// The size in pixels of the box that a text needs.
using MeasureText = std::function<Vec2(const QString&, TextStyle)>;

} // namespace carom
