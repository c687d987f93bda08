#include "core/io/level/level_file.h"

#include "core/io/level/reading/level_import.h"

#include <QFileInfo>

namespace carom {

/// A format's reader fills `import.source` from `import.path`.
using LevelReader = void(LevelImport& import);
LevelReader readLdtk, readGodot, readSvg, readTiled;

namespace {

struct LevelFormat {
    QStringList extensions;
    LevelReader* read;
};

const std::vector<LevelFormat>& levelFormats()
{
    static const std::vector<LevelFormat> formats{
        {{"ldtk", "ldtkl"}, readLdtk},
        {{"tscn", "scn"}, readGodot},
        {{"svg"}, readSvg},
        {{"tmx", "tmj", "json"}, readTiled},
    };
    return formats;
}

const LevelFormat* formatWith(const QString& extension)
{
    for (const LevelFormat& format : levelFormats())
        if (format.extensions.contains(extension, Qt::CaseInsensitive))
            return &format;
    return nullptr;
}

/// Several programs save ".json". Each of these keys comes near the start of its kind of file.
QString extensionByContent(const QString& path)
{
    QString extension = QFileInfo(path).suffix().toLower();
    QFile file(path);
    if (extension != u"json" || !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return extension;
    const QByteArray start = file.read(4096);
    if (start.contains("\"__header__\"") || start.contains("\"jsonVersion\""))
        return "ldtk";
    return extension;
}

LevelOptions withProgressIn(LevelOptions options, double from, double to)
{
    if (options.progress)
        options.progress = [=, whole = options.progress](double done) {
            return whole(from + done * (to - from));
        };
    return options;
}

} // namespace

bool isLevelFile(const QString& path)
{
    return formatWith(QFileInfo(path).suffix()) != nullptr;
}

QStringList levelExtensions()
{
    QStringList extensions;
    for (const LevelFormat& format : levelFormats())
        extensions += format.extensions;
    return extensions;
}

Result<LevelSource, FileError> readLevelSource(const QString& path, const LevelOptions& options)
{
    if (!isWithinConfinement(path))
        return FileError{path, {}, LevelImport::tr("outside the folder that may be read")};
    const LevelFormat* format = formatWith(extensionByContent(path));
    if (!format)
        return FileError{
            path,
            {},
            LevelImport::tr("not a level; those end in .%1").arg(levelExtensions().join(", ."))};
    try {
        LevelImport import(path, options);
        import.report(0);
        format->read(import);
        if (import.keptAll())
            return import.finish();
        import.source = {};
        const LevelOptions atEnd = withProgressIn(options, 1, 1);
        LevelImport again(path, atEnd);
        again.makeRoomLike(import);
        format->read(again);
        return again.finish();
    } catch (const FileError& error) {
        return error;
    }
}

Result<std::shared_ptr<const Level>, FileError> loadLevel(const QString& path,
                                                          const LevelOptions& options)
{
    constexpr double readingShare = 0.4;
    auto source = readLevelSource(path, withProgressIn(options, 0, readingShare));
    if (!source)
        return source.error();
    auto level = makeLevel(std::move(*source), withProgressIn(options, readingShare, 1).progress);
    if (!level)
        return LevelImport::cancelled(path);
    // Shapes with no area are found out only by the merge.
    if (level->walls.empty() && !options.mayBeEmpty)
        return LevelImport::nothingSolid(path, options, level->source);
    return level;
}

} // namespace carom
