#pragma once

#include "core/io/level/svg/cascade.h"
#include "core/io/level/svg/path_pieces.h"

namespace carom::svg {

/// Writes what Qt Svg is given: groups with transforms, and shapes in user units whose stroke
/// colour is their number. Nothing else of the file reaches it, so it has no file to open.
class PlainSvg {
public:
    PlainSvg(const Document& document, LevelImport& import);

    /// The root's `viewBox`, or else its size.
    std::optional<Box> page() const;

    /// Each begin needs an end().
    void beginTransform(const Element& element, const Style& style, const Vec2& viewport);
    /// Moves to the `x` and `y` of a `use`.
    void beginUse(const Element& use, const Vec2& viewport);
    /// Enters an inner `svg` or a `symbol`, and returns the size of the new viewport.
    Vec2 beginViewport(const Element& element, const Element* use, const Vec2& viewport);
    void end() { m_text += "</g>"; }

    static bool isShape(const Element& element);
    void addShape(const Element& element, std::size_t number, const Vec2& viewport);
    QByteArray finish() { return std::move(m_text.append("</g></svg>")); }

private:
    /// A percentage is of `whole`.
    std::optional<double> length(const Element& element, const char* name, double whole) const;
    void requireInRange(const Element& element, bool isInRange) const;
    Vec2 point(const Element& element, const char* x, const char* y, const Vec2& viewport) const;
    Vec2 radii(const Element& element, const Vec2& viewport) const;
    void addPath(const Element& element, std::size_t number);
    void addRect(const Element& element, std::size_t number, const Vec2& viewport);
    void write(const char* tag, std::size_t number, const QByteArray& attributes);

    const Document& m_document;
    LevelImport& m_import;
    QByteArray m_text;
    QHash<const Element*, PathPieces> m_paths; // the long ones, which `use` may show again
    quint64 m_points = 0;
};

} // namespace carom::svg
