#include "core/io/level/svg/drawing_walk.h"

#include "core/io/level/svg/plain_svg.h"

#include <QRegularExpression>

namespace carom::svg {
namespace {

/// What an element passes down to its children.
struct Context {
    Style style;
    Vec2 viewport;
    const Element* layer = nullptr; // the outermost element with a name
    const Element* owner = nullptr;
    const Element* marker = nullptr;
    bool picked = false;
    bool hidden = false;
};

/// A `switch` shows the first child that needs no extension and is not for another language.
bool passesConditions(const Element& element)
{
    return !element.find("requiredExtensions") &&
           (!element.find("systemLanguage") || element.attribute("systemLanguage").contains(u"en"));
}

class DrawingWalk {
public:
    DrawingWalk(const Document& document, LevelImport& import)
        : m_document(document), m_import(import)
    {
    }

    Drawing walk()
    {
        const Vec2 usualViewport(300, 150);
        const std::optional<Box> page = m_import.source.page = m_plain.page();
        const Context outside{.viewport = page ? Vec2(page->sizes()) : usualViewport,
                              .picked = m_import.options.solid.isEmpty()};
        const Context inside = enter(m_document.root(), outside);
        if (!inside.style[Transform].isEmpty())
            m_import.skip(Messages::tr("the transform of the outermost svg is ignored"));
        visitChildren(m_document.root(), inside);

        QStringList choices;
        for (const LevelSource::Layer& layer : m_import.source.layers)
            choices.append(layer.name);
        for (const QString& name : m_import.options.solid)
            if (!m_matched.contains(name))
                m_import.failUnknownSolid(name, choices + m_namedGroups);
        return {m_plain.finish(), std::move(m_items)};
    }

private:
    bool isAskedFor(const QStringList& names)
    {
        bool asked = false;
        for (const QString& wanted : m_import.options.solid) {
            if (names.contains(wanted, Qt::CaseInsensitive)) {
                m_matched.insert(wanted);
                asked = true;
            }
        }
        return asked;
    }

    Context enter(const Element& element, const Context& parent)
    {
        Context context = parent;
        context.style = m_cascade.styleOf(element, parent.style);
        // A style sheet or an ancestor can give one long value or name to many elements.
        quint64 characters = context.layer ? context.layer->names().front().size() : 0;
        for (const QString& value : context.style.values)
            characters += value.size();
        m_import.characters.spend(characters, m_document.placeOf(element));
        context.hidden = parent.hidden || context.style.hidesAll();
        const QStringList names = element.names();
        if (isAskedFor(names)) {
            context.picked = true;
            context.hidden = false;
            context.style.values[Visibility].clear();
        }
        if (!names.isEmpty() && element.parent && !context.layer)
            context.layer = &element;
        if (!names.isEmpty() && !element.children.empty() && !context.owner)
            m_namedGroups.append(names.front());
        for (const Property property : {ClipPath, Mask})
            if (!context.style[property].isEmpty() && !context.style.is(property, u"none"))
                m_import.skip(Messages::tr("clips and masks are ignored"));
        return context;
    }

    void visitChildren(const Element& element, const Context& context)
    {
        for (const Element* child : element.children)
            if (passesConditions(*child) && visit(*child, nullptr, context) &&
                element.tag == u"switch")
                return;
    }

    /// Returns whether it is of a kind that is drawn.
    bool visit(const Element& element, const Element* use, const Context& parent)
    {
        static const QStringList groups{"g", "a", "switch", "use"};
        const bool isShape = PlainSvg::isShape(element);
        const bool isViewport = element.tag == u"svg" || (element.tag == u"symbol" && use);
        if (!isShape && !isViewport && !groups.contains(element.tag))
            return skip(element);
        if (++m_visited % 1024 == 0)
            m_import.report(0.3 + 0.3 * double(m_visited) / double(m_document.expandedElements()));

        Context context = enter(element, parent);
        if ((isShape || element.tag == u"use") && !context.marker && markerNamedBy(element))
            context.marker = &element;
        const bool isTransformed = !context.style[Transform].isEmpty();
        if (isTransformed)
            m_plain.beginTransform(element, context.style, context.viewport);
        if (isShape) {
            addShape(element, context);
            for (const Element* child : element.children)
                skip(*child);
        } else if (element.tag == u"use") {
            expand(element, context);
        } else if (isViewport) {
            context.viewport = m_plain.beginViewport(element, use, context.viewport);
            visitChildren(element, context);
            m_plain.end();
        } else {
            visitChildren(element, context);
        }
        if (isTransformed)
            m_plain.end();
        return true;
    }

    bool skip(const Element& element)
    {
        static const QStringList drawn{"text", "flowRoot", "image", "foreignObject"};
        const bool isDrawn = drawn.contains(element.tag);
        if (isDrawn || element.tag.startsWith(u"animate") || element.tag == u"set")
            m_import.skip(Messages::tr("<%1> elements are ignored").arg(element.tag));
        return isDrawn;
    }

    void expand(const Element& use, Context context)
    {
        const Element* target = m_document.targetOf(use);
        if (!target) {
            m_import.skip(Messages::tr("%1 refers to nothing in this file").arg(use.description()));
            return;
        }
        if (!context.owner)
            context.owner = &use;
        m_plain.beginUse(use, context.viewport);
        visit(*target, &use, context);
        m_plain.end();
    }

    void addShape(const Element& element, const Context& context)
    {
        const QString unnamed = "(unnamed)";
        const QString layer = context.layer ? context.layer->names().front() : unnamed;
        if (!m_layers.contains(layer))
            m_layers.insert(layer,
                            m_import.addLayer({layer, typeOfLayer(context.layer), false, {}, 0}));
        const Item item{.element = &element,
                        .owner = context.owner ? context.owner : &element,
                        .named = context.marker,
                        .layer = m_layers[layer],
                        .picked = (!context.layer && isAskedFor({unnamed})) || context.picked,
                        .pickedItself = isAskedFor(element.names()),
                        .hidden = context.hidden || context.style.isInvisible(),
                        .fills = context.style.fills(m_document),
                        .strokes = context.style.strokes(m_document),
                        .evenOdd = context.style.is(FillRule, u"evenodd")};
        if (item.named || (item.picked && !item.hidden && (item.fills || item.strokes)))
            m_plain.addShape(element, m_items.size(), context.viewport);
        m_items.push_back(item);
    }

    static QString typeOfLayer(const Element* element)
    {
        if (!element)
            return Messages::tr("shapes");
        if (element->attribute("inkscape:groupmode") == u"layer")
            return Messages::tr("layer");
        return element->tag == u"g" ? Messages::tr("group") : element->tag;
    }

    const Document& m_document;
    LevelImport& m_import;
    Cascade m_cascade{m_document, m_import};
    PlainSvg m_plain{m_document, m_import};
    std::vector<Item> m_items;
    QHash<QString, std::uint32_t> m_layers;
    QStringList m_namedGroups;
    QSet<QString> m_matched;
    quint64 m_visited = 0;
};

} // namespace

Drawing walkDrawing(const Document& document, LevelImport& import)
{
    return DrawingWalk(document, import).walk();
}

std::optional<LevelSource::Marker> markerNamedBy(const Element& element)
{
    using Role = LevelSource::Marker::Role;
    static const QRegularExpression markerName(
        R"(^(?:(player|spawn|start)|goal|exit|finish)[-_ \d]*$)",
        QRegularExpression::CaseInsensitiveOption);
    for (const QString& name : element.names())
        if (const QRegularExpressionMatch match = markerName.match(name); match.hasMatch())
            return {{name, match.capturedLength(1) > 0 ? Role::Spawn : Role::Goal, Vec2::Zero()}};
    return std::nullopt;
}

} // namespace carom::svg
