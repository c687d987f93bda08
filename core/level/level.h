#pragma once

#include "core/geometry/shapes.h"

#include <QRect>
#include <QStringList>

#include <functional>
#include <optional>

namespace carom {

/// One copy of a part or a sprite, so that a tile used a million times is described once.
struct Placement {
    Vec2 offset = Vec2::Zero();
    std::uint32_t index = 0; // of the part or sprite
    std::int32_t column = 0; // for a tile, its cell as the editor counts
    std::int32_t row = 0;
};

/// What a level file says about collisions, in the file's own coordinates, y down.
struct LevelSource {
    /// Whatever could be taken as solid.
    struct Layer {
        QString name;   // as `--solid` takes it
        QString type;   // such as "tile layer"
        bool solid;     // whether anything in it was taken
        QString reason; // why, or why not, for people
        std::size_t items;
    };

    /// An object, a node or a kind of tile that was taken as solid.
    struct Part {
        std::vector<Shape> shapes; // as authored; polygons and circles are solid, the rest thin
        QString name;              // such as `object 12 "Crate"`, `tile 7`, or a node's path
        std::uint32_t layer;
        bool isTile = false;
        bool oneWay = false;
        bool fillsNonZero = false; // by winding number, not even-odd
    };

    struct Marker {
        enum class Role : std::uint8_t { Spawn, Goal, Other };

        QString name;
        Role role;
        Vec2 at;
        std::optional<Vec2> size; // of the player's shape, where the file gives it
    };

    /// A piece of the level's art. Its image may well be missing.
    struct Sprite {
        QString image;           // an absolute path
        QRect region;            // of the image; null for all of it
        Eigen::Affine2d toLevel; // from pixels within the region
    };

    std::vector<Layer> layers;
    std::vector<Part> parts;
    std::vector<Placement> placements;
    std::vector<Marker> markers;
    std::vector<Sprite> sprites;
    std::vector<Placement> art; // back to front

    QStringList unsupported; // what was skipped, and why
    QStringList levels;      // the choices for `--level`, if there are several
    QString level;           // the one that was read
    QStringList files;       // every file that was read, to watch for changes
    std::optional<Box> page; // the map's own edge
    std::optional<Vec2> tileSize;
};

class SourceIndex;

/// A level with its solids merged. It never changes, and is shared between scenes and threads.
struct Level {
    LevelSource source;
    /// The true outline, with no buried edges: a polygon for each connected solid, then the
    /// circles, then the thin walls.
    std::vector<Shape> walls;
    Box bounds;
    double solidArea = 0;
    double openLength = 0;
    std::size_t segments = 0;

    /// Names where the wall at a point of the outline came from, such as
    /// `Ground: tile 7 at (12, 3)`. Takes microseconds.
    QString sourceAt(const Vec2& point) const;

    std::shared_ptr<const SourceIndex> sourceIndex;
};

/// Called now and then with the part done, 0 to 1. Returning false cancels.
using LevelProgress = std::function<bool(double)>;

/// Merges the solids. Null only if it was cancelled. Rays and lines are passed on as thin walls,
/// but add nothing to the bounds or the length.
std::shared_ptr<const Level> makeLevel(LevelSource source, const LevelProgress& progress = {});

} // namespace carom
