#pragma once

#include "core/io/level/svg/selector.h"

namespace carom::svg {

/// The properties that bear on collisions. Those before Display are inherited.
enum Property : std::uint8_t {
    Fill,
    FillRule,
    FillOpacity,
    Stroke,
    StrokeWidth,
    StrokeOpacity,
    Visibility,
    Display,
    Opacity,
    Transform,
    TransformOrigin,
    TransformBox,
    ClipPath,
    Mask,
    PropertyCount,
};

/// Empty where a property has its initial value.
struct Style {
    std::array<QString, PropertyCount> values;

    const QString& operator[](Property property) const { return values[property]; }
    bool is(Property property, QStringView keyword) const;
    /// By `display` or `opacity`, which no descendant can undo.
    bool hidesAll() const;
    bool isInvisible() const;
    bool fills(const Document& document) const;
    bool strokes(const Document& document) const;
};

/// Qt Svg lets attributes beat style sheets, applies a sheet only to what follows it, and cannot
/// be asked what it decided. So the few properties that matter are settled here.
class Cascade {
public:
    Cascade(const Document& document, LevelImport& import);

    Style styleOf(const Element& element, const Style& parent);

private:
    struct Declaration {
        Property property;
        QString value;
        bool important;
    };
    struct Rule {
        Selector selector;
        std::vector<Declaration> declarations;
    };

    static std::vector<Declaration> declarationsIn(QStringView block);
    void addRules(const QString& selectors, QStringView block, LevelImport& import);

    const Document& m_document;
    std::vector<Rule> m_rules; // weakest first
    QHash<QString, std::vector<std::size_t>> m_rulesByKey;
    Budget m_steps;
    Budget m_selectors;
};

} // namespace carom::svg
