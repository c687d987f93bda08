#pragma once

#include "ui/canvas/canvas.h"

namespace carom {

/// How to make one type of object from the places that are dragged between or clicked.
struct Recipe {
    enum class Gesture : std::uint8_t {
        Spot,  // a click
        Round, // a drag from the centre to the rim
        Span,  // a drag, or two clicks
        Chain, // a drag, or a click for each corner
    };

    Gesture gesture;
    /// `closed` says that a chain came back to its start. None if the places make no such object.
    std::optional<Object> (*make)(std::span<const Position> places, bool closed);
    /// For an object dropped from the palette, in sizes that suit the view.
    std::vector<Vec2> sample;
    /// Whether the tool stays in hand for the next one.
    bool repeats = false;
};

/// Draws new objects. Ends that land on a vertex are joined to it.
class DrawTool : public Tool {
public:
    DrawTool(Canvas& canvas, Recipe recipe) : m_canvas(canvas), m_recipe(std::move(recipe)) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void confirm() override;
    void useWithoutPointer() override;
    void leave() override { m_next.reset(); }

    bool isBusy() const override { return !m_places.empty(); }
    void abandon() override;
    void illustrate(Page& page) const override;

    /// For a drag from the palette.
    void previewSample(const Pointer& pointer);
    void dropSample(const Pointer& pointer);

private:
    Snap snap(const Pointer& pointer) const;
    std::vector<Snap> sampleAt(const Pointer& pointer) const;
    std::optional<Object> make(std::span<const Snap> places, bool closed, Draft* joining) const;
    void preview(std::span<const Snap> places);
    void commit(const std::vector<Snap>& places, bool closed);

    Canvas& m_canvas;
    Recipe m_recipe;
    std::vector<Snap> m_places;
    std::optional<Snap> m_next;          // where a click would land
    std::optional<Pointer> m_firstPress; // until its release
    QHash<const ObjectType*, std::string> m_previewIds;
};

} // namespace carom
