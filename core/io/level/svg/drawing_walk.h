#pragma once

#include "core/io/level/svg/document.h"

namespace carom::svg {

/// One appearance of a shape: `use` can give it many.
struct Item {
    const Element* element;
    const Element* owner; // itself, or the outermost `use` that shows it
    const Element* named; // whose name may make it a marker: itself or a `use`
    std::uint32_t layer;
    bool picked; // by --solid, or for want of it
    bool pickedItself;
    bool hidden;
    bool fills;
    bool strokes;
    bool evenOdd;
};

struct Drawing {
    QByteArray plainSvg; // its shapes are numbered as the items are
    std::vector<Item> items;
};

/// Settles styles, `use` and `--solid`. Fills in the level's page and the names of its layers.
Drawing walkDrawing(const Document& document, LevelImport& import);

/// The name that makes an element a spawn or a goal, with that role.
std::optional<LevelSource::Marker> markerNamedBy(const Element& element);

} // namespace carom::svg
