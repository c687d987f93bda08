#include "core/io/level/reading/xml_file.h"

namespace carom {
namespace {

constexpr quint64 mostAttributesInFile = 20'000'000;

/// `tag` runs from one "<" to the next, which no value may hold.
quint64 valuesIn(std::string_view tag)
{
    const bool isDeclaration = tag.starts_with('!');
    quint64 values = 0;
    for (std::size_t at = 0; at < tag.size() && tag[at] != '>'; ++at) {
        // No tag has these, but a script has them soon after any "<".
        if (!isDeclaration && (tag[at] == ',' || tag[at] == ';'))
            break;
        if (tag[at] == '"' || tag[at] == '\'') {
            at = std::min(tag.find(tag[at], at + 1), tag.size());
            ++values;
        }
    }
    return values;
}

} // namespace

XmlFile::XmlFile(LevelImport& import, const QString& file, quint64 mostElements,
                 QByteArrayView cellTag)
    : m_import(import), m_where{file}, m_elements(mostElements, tr("elements"))
{
    m_bytes.setData(import.read(file));
    if (m_bytes.size() == 0)
        m_where.fail(tr("the file is empty"));
    survey(cellTag);
    m_bytes.open(QIODevice::ReadOnly);
    m_xml.setDevice(&m_bytes);
}

// Qt needs microseconds for an element, and compares each attribute with all the others.
void XmlFile::survey(QByteArrayView cellTag) const
{
    const std::string_view text(bytes().data(), bytes().size());
    const Budget ofOne(mostAttributes, tr("attributes in one element"));
    Budget ofAll(mostAttributesInFile, tr("attributes"));
    quint64 elements = 0;
    quint64 defaults = 0;
    quint64 defaultBytes = 0;
    std::size_t at = text.find('<');
    try {
        for (std::size_t end = 0; at < text.size(); at = end) {
            end = std::min(text.find('<', at + 1), text.size());
            std::string_view tag = text.substr(at + 1, end - at - 1);
            tag.remove_prefix(tag.starts_with('\0') ? 1 : 0); // UTF-16
            if (tag.starts_with("!ATTLIST")) {
                ofOne.require(defaults += valuesIn(tag), m_where);
                defaultBytes += tag.size();
            } else if (!tag.starts_with('/') && !tag.starts_with('!') && !tag.starts_with('?')) {
                const quint64 attributes = valuesIn(tag) + defaults;
                ofOne.require(attributes, m_where);
                m_import.characters.spend(defaultBytes, m_where);
                if (!cellTag.isEmpty() && QByteArrayView(tag).startsWith(cellTag) &&
                    attributes <= 1)
                    continue;
                m_elements.require(++elements, m_where);
                ofAll.spend(attributes, m_where);
            }
        }
    } catch (ImportHalted& error) {
        error.place.line = quint32(bytes().first(qsizetype(at)).count('\n') + 1);
        throw;
    }
}

TextPlace XmlFile::here() const
{
    return {quint32(m_xml.lineNumber()), quint32(m_xml.columnNumber() + 1)};
}

bool XmlFile::next()
{
    constexpr double parsingShare = 0.3;
    m_where.place = here();
    // Text ends only once the next tag's "<" has been read.
    if (m_xml.isCharacters() && !m_xml.isCDATA() && m_where.place.column > 1)
        --m_where.place.column;
    m_xml.readNext();
    if (m_xml.hasError())
        FilePlace{m_where.file, here()}.fail(
            m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError
                ? tr("the file ends too soon; it may have been cut short")
                : tr("not valid XML: %1").arg(m_xml.errorString()));
    if (++m_tokens % 4096 == 0)
        m_import.report(parsingShare * double(m_bytes.pos()) / double(m_bytes.size()));
    return !m_xml.isEndDocument();
}

} // namespace carom
