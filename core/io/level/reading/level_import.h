#pragma once

#include "core/io/json/json_reader.h"
#include "core/io/level/level_file.h"
#include "core/io/level/reading/references.h"

#include <QFile>
#include <QSet>

namespace carom {

inline constexpr quint64 mostLevelBytes = 512'000'000;
/// Of one XML element, or of a JSON object that stands for one thing. Each is found by a search.
inline constexpr quint64 mostAttributes = 256;

/// One reading of a level: what was asked for, what has been found, and the steps that every
/// format needs. A step that fails throws a FileError.
class LevelImport {
    Q_DECLARE_TR_FUNCTIONS(LevelImport)

public:
    LevelImport(const QString& levelPath, const LevelOptions& levelOptions);

    const QString path;
    const LevelOptions& options;
    LevelSource source;

    /// The bytes of the level itself or of a located file, which joins `source.files`.
    QByteArray read(const QString& file);
    void readJson(const QString& file, const JsonPacking& packing,
                  const std::function<void(const JsonValue&)>& onDocument);

    /// Of every shape that is worked out, solid or not, since a few bytes can stand for a curve.
    Budget corners;
    /// Of names and the like, each time that one is copied or searched.
    Budget characters;
    /// One for each tile that is worked out, which happens once in each layer that uses it.
    Budget tileKinds;
    /// Spends the corners of a shape that was just made.
    Shape counted(Shape shape, const FilePlace& where);

    // These three return the index of what they add.
    std::uint32_t addLayer(LevelSource::Layer layer);
    /// Fails if a coordinate is not finite or is too large.
    std::uint32_t addPart(LevelSource::Part part, const FilePlace& where);
    /// Nothing if it has no image, or lies out of range.
    std::optional<std::uint32_t> addSprite(LevelSource::Sprite sprite);

    /// Fails once the level has too many solids or corners.
    void place(const Placement& placement, const FilePlace& where);
    /// Art past a limit is left out, and listed as unsupported.
    void placeArt(const Placement& placement);
    void addMarker(LevelSource::Marker marker, const FilePlace& where);
    bool hasSolids() const { return m_placements.spent() > 0; }
    /// Forgets the layers, markers and art of a pass that placed no solid.
    void startOver();

    /// Lists something under `unsupported`, once.
    void skip(const QString& what);
    /// Runs a step that the level can do without. If it fails, its error is listed after `loss`.
    void attempt(const QString& loss, const std::function<void()>& step);
    /// Reports the part of the reading that is done, 0 to 1, and fails if it was cancelled.
    void report(double done) const;

    /// The placements of a very large level are at first only counted, so that one past a limit is
    /// refused in little memory. Such a level is read again, with room for what was counted.
    bool keptAll() const { return m_placements.spent() + m_art <= m_room; }
    void makeRoomLike(const LevelImport& counting);
    /// Fails if the page is out of range, or nothing is solid and the options do not allow that.
    LevelSource finish();

    [[noreturn]] static void failOutOfRange(const QString& name, const FilePlace& where);
    [[noreturn]] void failUnknownSolid(const QString& name, const QStringList& choices) const;
    [[noreturn]] void failUnknownLevel(const QStringList& choices) const;
    static FileError nothingSolid(const QString& file, const LevelOptions& options,
                                  const LevelSource& source);
    static FileError cancelled(const QString& file);

private:
    struct PartSize {
        quint64 corners = 0;
        Box bounds;
    };

    void open(QFile& device);
    void keep(const Placement& placement, std::vector<Placement>& list) const;

    Budget m_bytes;
    Budget m_placements;
    Budget m_placedCorners;
    Budget m_runs;
    Budget m_markers;
    QPoint m_lastCell;
    quint64 m_art = 0;
    quint64 m_room;
    std::vector<PartSize> m_partSizes;
    QSet<QString> m_skipped;
    QSet<QString> m_files;
    int m_failures = 0;
    bool m_artIsCut = false;
};

} // namespace carom
