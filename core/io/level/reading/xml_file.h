#pragma once

#include "core/io/level/reading/level_import.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace carom {

/// The tokens of one of a level's XML files, with their places. Bad XML fails.
class XmlFile {
    Q_DECLARE_TR_FUNCTIONS(XmlFile)

public:
    /// A quick look refuses too many elements or attributes before any is parsed. It passes over
    /// the tags that start with `cellTag`, which the reader packs.
    XmlFile(LevelImport& import, const QString& file, quint64 mostElements,
            QByteArrayView cellTag = {});

    /// False after the last token.
    bool next();
    const QXmlStreamReader& token() const { return m_xml; }
    /// Where the token starts.
    const FilePlace& where() const { return m_where; }
    QByteArrayView bytes() const { return m_bytes.data(); }

    /// Counts the present element as one that is kept.
    void countElement() { m_elements.spend(1, m_where); }
    /// Elements have the same few names, which are stored once.
    QString shared(QStringView name) { return *m_names.insert(name.toString()); }

private:
    void survey(QByteArrayView cellTag) const;
    TextPlace here() const;

    LevelImport& m_import;
    FilePlace m_where;
    QBuffer m_bytes;
    QXmlStreamReader m_xml;
    Budget m_elements;
    QSet<QString> m_names;
    quint64 m_tokens = 0;
};

} // namespace carom
