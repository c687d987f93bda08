#pragma once

#include "core/io/level/reading/xml_file.h"

#include <deque>

namespace carom::svg {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(SvgReader)
};

inline constexpr int deepestElement = 256;

struct Element {
    QString tag;
    std::vector<std::pair<QString, QString>> attributes;
    TextPlace place;
    const Element* parent = nullptr;
    const Element* previous = nullptr; // sibling
    std::vector<const Element*> children;

    /// Null if it is absent.
    const QString* find(QAnyStringView name) const;
    QStringView attribute(QAnyStringView name) const;
    /// Those that it has of its Inkscape label, its `data-name` and its id.
    QStringList names() const;
    /// Such as `path "Ramp"` or `rect on line 12`.
    QString description() const;
};

/// The SVG elements of a file, without those of other vocabularies.
class Document {
public:
    explicit Document(LevelImport& import);
    Q_DISABLE_COPY_MOVE(Document)

    const Element& root() const { return m_elements.front(); }
    const Element* withId(QStringView id) const { return m_ids.value(id.toString()); }
    /// What a `use` refers to. Null unless that is in this file.
    const Element* targetOf(const Element& use) const;
    const QString& styleSheets() const { return m_styleSheets; }
    FilePlace placeOf(const Element& element) const { return {m_path, element.place}; }
    /// How many elements there are once each `use` is expanded.
    quint64 expandedElements() const { return m_extents[&root()].elements; }

private:
    struct Extent {
        quint64 elements = 0;
        quint64 characters = 0;
        int depth = 0;
    };

    void parse(LevelImport& import);
    Element& add(XmlFile& file, Element* parent);
    Extent measure(const Element& element, int depth);

    QString m_path;
    std::deque<Element> m_elements;
    QHash<QString, const Element*> m_ids;
    QHash<const Element*, Extent> m_extents;
    QString m_styleSheets;
    const Budget m_expandedElements;
    const Budget m_expandedCharacters;
};

} // namespace carom::svg
