#pragma once

#include "ui/canvas/canvas.h"

namespace carom {

/// Adds the distance between two things, by a drag or two clicks. On bare canvas it puts a point.
class MeasureTool : public Tool {
public:
    explicit MeasureTool(Canvas& canvas) : m_canvas(canvas) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override { m_next.reset(); }

    bool isBusy() const override { return m_first.has_value(); }
    void abandon() override;

    std::optional<Key> hovered() const override { return m_next ? m_next->object : std::nullopt; }
    void illustrate(Page& page) const override;

private:
    struct End {
        std::optional<Key> object;
        Snap place;
    };

    End endUnder(const Pointer& pointer) const;
    Edit measure(const Scene& scene, const End& second) const;

    Canvas& m_canvas;
    std::optional<End> m_first;
    std::optional<End> m_next;
    std::optional<Pointer> m_firstPress;
};

} // namespace carom
