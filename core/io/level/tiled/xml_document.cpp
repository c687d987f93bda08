#include "core/io/level/tiled/element.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace carom::tiled {
namespace {

class XmlParser {
public:
    XmlParser(LevelImport& import, const QString& file) : m_import(import), m_file(file)
    {
        m_bytes.setData(import.read(file));
        m_bytes.open(QIODevice::ReadOnly);
        m_xml.setDevice(&m_bytes);
    }

    Element document()
    {
        if (m_bytes.size() == 0)
            FilePlace{m_file}.fail(Text::tr("the file is empty"));
        Element root;
        while (next() != QXmlStreamReader::EndDocument) {
            if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty())
                here().fail(Text::tr("XML entities are not allowed; Tiled writes none"));
            if (m_xml.isStartElement())
                root = element(1);
        }
        return root;
    }

private:
    FilePlace here() const
    {
        return {m_file, {quint32(m_xml.lineNumber()), quint32(m_xml.columnNumber() + 1)}};
    }

    QXmlStreamReader::TokenType next()
    {
        m_tokenStart = here().place;
        // Before a tag, Qt has already taken the "<" that ended the text.
        m_tokenStart.column -= m_xml.isCharacters() && m_tokenStart.column > 1 ? 1 : 0;
        const auto token = m_xml.readNext();
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            here().fail(Text::tr("the file ends too soon; it may have been cut short"));
        if (m_xml.hasError())
            here().fail(Text::tr("not valid XML: %1").arg(m_xml.errorString()));
        if (++m_tokens % 65536 == 0)
            m_import.report(0);
        return token;
    }

    /// Every object has the same few names, which are stored once.
    QString shared(QStringView name) { return *m_names.insert(name.toString()); }

    Element element(int depth)
    {
        constexpr int deepest = deepestJsonNesting;
        Element made{shared(m_xml.name()), {m_file, m_tokenStart}};
        if (depth > deepest)
            made.where.fail(Text::tr("nested more than %1 levels deep").arg(deepest));
        for (const QXmlStreamAttribute& attribute : m_xml.attributes())
            made.attributes.emplace_back(shared(attribute.name()), attribute.value().toString());
        const bool holdsTiles = made.tag == u"data" || made.tag == u"chunk";
        while (next() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters() && holdsTiles)
                made.encoded += m_xml.text().toLatin1();
            else if (m_xml.isStartElement() && holdsTiles && m_xml.name() == u"tile")
                made.cells.push_back(quint32(element(depth + 1).whole(u"gid", 0, 0xFFFFFFFF)));
            else if (m_xml.isStartElement())
                made.children.push_back(element(depth + 1));
        }
        return made;
    }

    LevelImport& m_import;
    QString m_file;
    QBuffer m_bytes;
    QXmlStreamReader m_xml;
    QSet<QString> m_names;
    TextPlace m_tokenStart;
    quint64 m_tokens = 0;
};

} // namespace

Element readXmlDocument(LevelImport& import, const QString& file)
{
    return XmlParser(import, file).document();
}

} // namespace carom::tiled
