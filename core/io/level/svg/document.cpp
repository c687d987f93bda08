#include "core/io/level/svg/document.h"

namespace carom::svg {
namespace {

constexpr quint64 mostElements = 1'000'000;
constexpr quint64 mostCharacters = 200'000'000;

[[noreturn]] void failTooDeep(const FilePlace& where)
{
    where.fail(Messages::tr("elements are nested more than %1 deep").arg(deepestElement));
}

bool isSvgElement(const QXmlStreamReader& xml)
{
    return xml.namespaceUri().isEmpty() || xml.namespaceUri() == u"http://www.w3.org/2000/svg";
}

/// Qt bounds what one entity expands to, but not how often it is used.
void checkEntities(const QXmlStreamReader& xml, QByteArrayView bytes, const FilePlace& where)
{
    qsizetype longest = 0;
    for (const QXmlStreamEntityDeclaration& entity : xml.entityDeclarations())
        longest = std::max(longest, entity.value().contains(u'&') ? xml.entityExpansionLimit()
                                                                  : entity.value().size());
    Budget(mostCharacters, Messages::tr("characters from XML entities"))
        .spend(quint64(longest) * quint64(bytes.count('&')), where);
}

} // namespace

const QString* Element::find(QAnyStringView name) const
{
    for (const auto& [key, value] : attributes)
        if (key.size() == name.size() && QAnyStringView(key) == name)
            return &value;
    return nullptr;
}

QStringView Element::attribute(QAnyStringView name) const
{
    const QString* value = find(name);
    return value ? QStringView(*value) : QStringView();
}

QStringList Element::names() const
{
    QStringList found;
    for (const char* name : {"inkscape:label", "data-name", "id"})
        if (const QStringView value = attribute(name); !value.isEmpty())
            found.append(value.toString());
    return found;
}

QString Element::description() const
{
    const QStringList all = names();
    return all.isEmpty() ? Messages::tr("%1 on line %2").arg(tag).arg(place.line)
                         : tag + " \"" + all.front() + u'"';
}

Document::Document(LevelImport& import)
    : m_path(import.path), m_expandedElements(mostElements, Messages::tr("elements")),
      m_expandedCharacters(mostCharacters, Messages::tr("characters of attributes"))
{
    parse(import);
    measure(root(), 1);
}

const Element* Document::targetOf(const Element& use) const
{
    const QStringView link = use.attribute(use.find("href") ? "href" : "xlink:href").trimmed();
    return link.startsWith(u'#') ? withId(link.mid(1)) : nullptr;
}

void Document::parse(LevelImport& import)
{
    XmlFile file(import, m_path, mostElements);
    const QXmlStreamReader& xml = file.token();
    std::vector<Element*> open; // null within another vocabulary
    while (file.next()) {
        const FilePlace& start = file.where();
        if (xml.isDTD()) {
            checkEntities(xml, file.bytes(), start);
        } else if (xml.isStartElement()) {
            if (open.empty() && (xml.name() != u"svg" || !isSvgElement(xml)))
                start.fail(Messages::tr("expected <svg>, but found <%1>").arg(xml.qualifiedName()));
            if (open.size() >= deepestElement)
                failTooDeep(start);
            file.countElement();
            Element* parent = open.empty() ? nullptr : open.back();
            const bool kept = open.empty() || (parent && isSvgElement(xml));
            open.push_back(kept ? &add(file, parent) : nullptr);
        } else if (xml.isEndElement()) {
            open.pop_back();
        } else if (xml.isCharacters() && !open.empty() && open.back() &&
                   open.back()->tag == u"style") {
            m_styleSheets += xml.text();
        } else if (xml.isEntityReference()) {
            import.skip(Messages::tr("the entity &%1; is not in this file").arg(xml.name()));
        } else if (xml.processingInstructionTarget() == u"xml-stylesheet") {
            import.skip(Messages::tr("style sheets in other files are not read"));
        }
    }
}

Element& Document::add(XmlFile& file, Element* parent)
{
    const QXmlStreamReader& xml = file.token();
    Element& element =
        m_elements.emplace_back(Element{file.shared(xml.name()), {}, file.where().place, parent});
    element.attributes.reserve(xml.attributes().size());
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        // A file may give this vocabulary any prefix.
        const bool isLink = attribute.name() == u"href" &&
                            attribute.namespaceUri() == u"http://www.w3.org/1999/xlink";
        element.attributes.emplace_back(
            file.shared(isLink ? QStringView(u"xlink:href") : attribute.qualifiedName()),
            attribute.value().toString());
    }
    if (parent) {
        element.previous = parent->children.empty() ? nullptr : parent->children.back();
        parent->children.push_back(&element);
    }
    if (const QStringView id = element.attribute("id"); !id.isEmpty() && !withId(id))
        m_ids.insert(id.toString(), &element);
    return element;
}

/// Refuses loops and great expansions without expanding anything.
Document::Extent Document::measure(const Element& element, int depth)
{
    const auto known = m_extents.constFind(&element);
    const bool isKnown = known != m_extents.constEnd();
    if (isKnown && known->elements == 0)
        placeOf(element).fail(
            Messages::tr("%1 includes itself through <use>").arg(element.description()));
    if (depth + (isKnown ? known->depth : 0) > deepestElement)
        failTooDeep(placeOf(element));
    if (isKnown)
        return *known;

    m_extents.insert(&element, {});
    Extent extent{.elements = 1};
    // Nothing reads the data of an embedded image.
    if (element.tag != u"image")
        for (const auto& [name, value] : element.attributes)
            extent.characters += 1 + value.size();
    const auto include = [&](const Element& inner) {
        const Extent more = measure(inner, depth + 1);
        extent = {extent.elements + more.elements, extent.characters + more.characters,
                  std::max(extent.depth, more.depth + 1)};
    };
    for (const Element* child : element.children)
        include(*child);
    if (const Element* target = element.tag == u"use" ? targetOf(element) : nullptr)
        include(*target);
    if (extent.elements > 1) {
        m_expandedElements.require(extent.elements, placeOf(element));
        m_expandedCharacters.require(extent.characters, placeOf(element));
    }
    m_extents.insert(&element, extent);
    return extent;
}

} // namespace carom::svg
