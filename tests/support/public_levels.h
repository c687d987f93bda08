#pragma once

#include "core/io/level/level_file.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carom::test {

/// A level from a public game, with the answers of an independent reader.
struct PublicLevel {
    QString format;
    QString name;
    QString path;
    LevelOptions options;
    QJsonObject expected;
};

/// Empty unless the collection lies beside the project.
inline std::vector<PublicLevel> publicLevels()
{
    std::vector<PublicLevel> levels;
    for (const char* format : {"tiled", "ldtk", "godot", "svg"}) {
        const QString folder = QString(CAROM_SOURCE_DIR "/../shared/levels/%1/").arg(format);
        QFile list(folder + "expected.json");
        if (!list.open(QIODevice::ReadOnly))
            continue;
        for (const auto entry : QJsonDocument::fromJson(list.readAll()).array()) {
            const QJsonObject expected = entry.toObject();
            const QString file = expected["file"].toString();
            const QStringList args = expected["args"].toVariant().toStringList();
            LevelOptions options;
            for (qsizetype i = 0; i + 1 < args.size(); i += 2) {
                if (args[i] == "--solid")
                    options.solid.append(args[i + 1]);
                else
                    options.level = args[i + 1];
            }
            const QString name = (QStringList(file) + args).join(u' ');
            levels.push_back({format, name, folder + file, options, expected});
        }
    }
    return levels;
}

} // namespace carom::test
