#pragma once

#include "core/io/level/reading/level_import.h"

namespace carom::tiled {

inline constexpr quint64 mostElements = 4'000'000; // in one file

/// A piece of a map, tileset or template, laid out as in TMX whether the file is XML or JSON.
struct Element {
    QString tag;
    FilePlace where;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<Element> children;
    QByteArray encoded;         // tile data that is still CSV or base64
    std::vector<quint32> cells; // tile data that the file lists item by item

    /// Null if there is none.
    const QString* find(QStringView attribute) const;
    const Element* child(QStringView childTag) const;

    QString text(QStringView attribute) const;
    /// Fails if the attribute is there but is not a finite number.
    double number(QStringView attribute, double otherwise = 0) const;
    Vec2 pair(QStringView x, QStringView y, const Vec2& otherwise = Vec2::Zero()) const;
    /// Fails unless it is a whole number from `least` to `most`.
    qint64 whole(QStringView attribute, qint64 least = 0, qint64 most = 1'000'000'000) const;
    bool isVisible() const;
};

/// Fails unless the file holds a `kind`: "map", "tileset" or "template".
Element readDocument(LevelImport& import, const QString& file, const QString& kind);

Element readXmlDocument(LevelImport& import, const QString& file);
Element readJsonDocument(LevelImport& import, const QString& file, const QString& kind);

/// For messages.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Tiled)
};

} // namespace carom::tiled
