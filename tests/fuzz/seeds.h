#pragma once

#include "core/io/level/level_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace carom::fuzz {

/// An input is the file to open, and then each file that it refers to, after this and its name.
inline const QByteArray fileMark = "\n@@@ ";

/// Which fuzz target reads files with that extension. Empty if there is none.
inline QString targetFor(const QString& path)
{
    static const QHash<QString, QString> targets{
        {"carom", "scene"},     {"tmx", "tiled-xml"},   {"tmj", "tiled-json"},
        {"json", "tiled-json"}, {"ldtk", "ldtk"},       {"tscn", "godot"},
        {"svg", "svg"},         {"checks", "settings"}, {"queries", "query"}};
    return targets.value(QFileInfo(path).suffix());
}

/// Packs a file and those that it refers to as one input, in its target's folder within `corpora`.
inline void saveSeed(const QString& path, const QString& corpora)
{
    constexpr qint64 largestSeed = 300'000; // bytes
    constexpr std::size_t mostSeedParts = 200;
    const QString target = targetFor(path);
    if (target.isEmpty() || QFileInfo(path).size() > largestSeed)
        return;
    QStringList files{QFileInfo(path).absoluteFilePath()};
    if (const auto source = readLevelSource(path, {.withArt = true, .mayBeEmpty = true})) {
        // A small file that expands to a great level would use up the fuzzer's time.
        if (source->parts.size() > mostSeedParts)
            return;
        files += source->files;
    }
    files.removeDuplicates();

    QByteArray packed;
    for (const QString& name : files) {
        if (name != files.front())
            packed += fileMark + QFileInfo(name).fileName().toUtf8() + '\n';
        if (QFile file(name); file.open(QIODevice::ReadOnly))
            packed += file.read(largestSeed);
    }
    // The files will lie side by side.
    QString text = QString::fromLatin1(packed);
    for (const QString& name : files.mid(1))
        text.replace(QRegularExpression("\"(res://)?+[^\"\n]*/(" +
                                        QRegularExpression::escape(QFileInfo(name).fileName()) +
                                        ")\""),
                     R"("\1\2")");
    packed = text.toLatin1();

    const QDir folder(corpora + u'/' + target);
    QFile seed(folder.filePath(QCryptographicHash::hash(packed, QCryptographicHash::Sha1).toHex()));
    if (!folder.mkpath(".") || !seed.open(QIODevice::WriteOnly) || seed.write(packed) < 0)
        qFatal("Cannot write %s", qPrintable(seed.fileName()));
}

} // namespace carom::fuzz
