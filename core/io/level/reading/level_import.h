#pragma once

#include "core/io/json/json_reader.h"
#include "core/io/level/level_file.h"

#include <QCoreApplication>
#include <QSet>

namespace carom {

/// Where a file says something, and so what an error about it names.
struct FilePlace {
    QString file;
    TextPlace place;

    /// Ends the import: readLevelSource() returns the error that this throws.
    [[noreturn]] void fail(const QString& cause) const { throw FileError{file, place, cause}; }
};

/// Bounds what a small file may expand to. Spend before doing the work.
class Budget {
    Q_DECLARE_TR_FUNCTIONS(Budget)

public:
    /// `things` is a plural, such as "nodes".
    Budget(quint64 limit, QString things) : m_limit(limit), m_things(std::move(things)) {}

    void spend(quint64 amount, const FilePlace& where)
    {
        if (amount > m_limit - m_spent)
            refuse(where);
        m_spent += amount;
    }

private:
    [[noreturn]] void refuse(const FilePlace& where) const;

    quint64 m_limit;
    quint64 m_spent = 0;
    QString m_things;
};

/// One reading of a level: what was asked for, what has been found, and the steps that every
/// format needs. A step that fails throws a FileError.
class LevelImport {
    Q_DECLARE_TR_FUNCTIONS(LevelImport)

public:
    LevelImport(const QString& levelPath, const LevelOptions& levelOptions);

    const QString path;
    const LevelOptions& options;
    LevelSource source;

    /// From now on, the process reads levels and their files only within that folder, whose path
    /// is canonical. For fuzzing; call it before any thread reads.
    static void confineTo(const QString& folder);
    static bool mayOpen(const QString& file);

    /// The path that a file means by `reference`, which may have backslashes. Empty for a URL or
    /// a network share. It is absolute, and nothing is opened, so it also suits images.
    static QString resolve(const QString& reference, const QString& namingFile);
    /// Resolves a reference, and fails unless it is to a local, regular file with one of the
    /// extensions. `kind` is for messages, such as "tileset".
    QString locate(const QString& reference, const FilePlace& from, const QString& kind,
                   const QStringList& extensions) const;
    /// The bytes of the level itself or of a located file, which joins `source.files`.
    QByteArray read(const QString& file);
    void readJson(const QString& file, const JsonPacking& packing,
                  const std::function<void(const JsonValue&)>& onDocument);

    /// Returns the part's index. Fails if a coordinate is not finite or is too large.
    std::uint32_t addPart(LevelSource::Part part, const FilePlace& where);
    /// Fails once the level has too many solids or corners.
    void place(const Placement& placement, const FilePlace& where);
    /// Art past its limit is left out, and listed as unsupported.
    void placeArt(const Placement& placement);
    void addMarker(LevelSource::Marker marker, const FilePlace& where);
    /// Lists something under `unsupported`, once.
    void skip(const QString& what);
    /// Reports the part of the reading that is done, 0 to 1, and fails if it was cancelled.
    void report(double done) const;

    [[noreturn]] void failUnknownSolid(const QString& name, const QStringList& choices) const;
    [[noreturn]] void failUnknownLevel(const QStringList& choices) const;
    /// Fails if nothing is solid and the options do not allow that, offering `source.layers`.
    void requireSolids() const;
    static FileError nothingSolid(const QString& file, const LevelOptions& options,
                                  const LevelSource& source);
    static FileError cancelled(const QString& file);

private:
    Budget m_bytes;
    Budget m_placements;
    Budget m_corners;
    std::vector<quint64> m_cornersOfPart;
    QSet<QString> m_skipped;
    QSet<QString> m_files;
    bool m_artIsFull = false;
};

/// A format's reader fills `import.source` from `import.path`.
using LevelReader = void (*)(LevelImport& import);

} // namespace carom
