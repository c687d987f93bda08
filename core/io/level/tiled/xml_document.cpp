#include "core/io/level/reading/xml_file.h"
#include "core/io/level/tiled/element.h"

namespace carom::tiled {
namespace {

Element elementFrom(XmlFile& xml, int depth)
{
    constexpr int deepest = deepestJsonNesting;
    const QXmlStreamReader& token = xml.token();
    Element made{xml.shared(token.name()), xml.where()};
    if (depth > deepest)
        made.where.fail(Text::tr("nested more than %1 levels deep").arg(deepest));
    made.attributes.reserve(token.attributes().size());
    for (const QXmlStreamAttribute& attribute : token.attributes())
        made.attributes.emplace_back(xml.shared(attribute.name()), attribute.value().toString());
    const bool holdsTiles = made.tag == u"data" || made.tag == u"chunk";
    while (xml.next() && !token.isEndElement()) {
        if (token.isCharacters() && holdsTiles) {
            made.encoded += token.text().toLatin1();
        } else if (token.isStartElement() && holdsTiles && token.name() == u"tile") {
            made.cells.push_back(quint32(elementFrom(xml, depth + 1).whole(u"gid", 0, 0xFFFFFFFF)));
        } else if (token.isStartElement()) {
            xml.countElement();
            made.children.push_back(elementFrom(xml, depth + 1));
        }
    }
    return made;
}

} // namespace

Element readXmlDocument(LevelImport& import, const QString& file)
{
    XmlFile xml(import, file, mostElements, "tile");
    Element root;
    while (xml.next()) {
        if (xml.token().isDTD() && !xml.token().entityDeclarations().isEmpty())
            xml.where().fail(Text::tr("XML entities are not allowed; Tiled writes none"));
        if (xml.token().isStartElement())
            root = elementFrom(xml, 1);
    }
    return root;
}

} // namespace carom::tiled
