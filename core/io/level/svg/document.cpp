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
void checkEntities(const QXmlStreamReader& xml, const QByteArray& bytes, const FilePlace& where)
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

Document::Document(LevelImport& import) : m_path(import.path)
{
    parse(import.read(m_path), import);
    measure(root(), 1);
}

const Element* Document::targetOf(const Element& use) const
{
    const QStringView link = use.attribute(use.find("href") ? "href" : "xlink:href").trimmed();
    return link.startsWith(u'#') ? withId(link.mid(1)) : nullptr;
}

void Document::parse(const QByteArray& bytes, LevelImport& import)
{
    constexpr double parsingShare = 0.3;
    QXmlStreamReader xml(bytes);
    const auto here = [&] {
        return FilePlace{m_path, {quint32(xml.lineNumber()), quint32(xml.columnNumber() + 1)}};
    };
    Budget elements(mostElements, Messages::tr("elements"));
    std::vector<Element*> open; // null within another vocabulary
    for (int tokens = 1; !xml.atEnd(); ++tokens) {
        if (tokens % 4096 == 0)
            import.report(parsingShare * double(xml.characterOffset()) / double(bytes.size()));
        FilePlace start = here();
        // Text ends only once the next tag's "<" has been read.
        start.place.column -= xml.isCharacters() && !xml.isCDATA() ? 1 : 0;
        xml.readNext();
        if (xml.isDTD()) {
            checkEntities(xml, bytes, start);
        } else if (xml.isStartElement()) {
            if (open.empty() && (xml.name() != u"svg" || !isSvgElement(xml)))
                start.fail(Messages::tr("expected <svg>, but found <%1>").arg(xml.qualifiedName()));
            if (open.size() >= deepestElement)
                failTooDeep(start);
            elements.spend(1, start);
            Element* parent = open.empty() ? nullptr : open.back();
            const bool kept = open.empty() || (parent && isSvgElement(xml));
            open.push_back(kept ? &add(xml, parent, start.place) : nullptr);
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
    if (bytes.isEmpty())
        FilePlace{m_path}.fail(Messages::tr("the file is empty"));
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        here().fail(Messages::tr("the file ends too soon; it may have been cut short"));
    if (xml.hasError())
        here().fail(Messages::tr("not valid XML: %1").arg(xml.errorString()));
}

Element& Document::add(const QXmlStreamReader& xml, Element* parent, TextPlace place)
{
    const auto shared = [&](QStringView name) { return *m_names.insert(name.toString()); };
    Element& element = m_elements.emplace_back(Element{shared(xml.name()), {}, place, parent});
    element.attributes.reserve(xml.attributes().size());
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        // A file may give this vocabulary any prefix.
        const bool isLink = attribute.name() == u"href" &&
                            attribute.namespaceUri() == u"http://www.w3.org/1999/xlink";
        element.attributes.emplace_back(
            shared(isLink ? QStringView(u"xlink:href") : attribute.qualifiedName()),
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
    for (const char* attribute : {"d", "points", "transform", "style"})
        extent.characters += element.attribute(attribute).size();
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
        Budget(mostElements, Messages::tr("elements")).spend(extent.elements, placeOf(element));
        Budget(mostCharacters, Messages::tr("characters of shapes"))
            .spend(extent.characters, placeOf(element));
    }
    m_extents.insert(&element, extent);
    return extent;
}

} // namespace carom::svg
