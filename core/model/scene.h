#pragma once

#include "core/geometry/index/walls.h"
#include "core/model/object.h"
#include "core/model/user_index.h"

#include <QHash>
#include <QSet>

namespace carom {

enum class YAxis { Up, Down };

struct Settings {
    YAxis yAxis = YAxis::Up;
    Vec2 gravity = Vec2::Zero();
    QString title;
    QString description;

    bool operator==(const Settings&) const = default;
};

/// New contents for some of a scene's keys. It must leave no cycle and no dangling input.
struct Edit {
    struct Change {
        Key key;
        Object object; // one with no type deletes
    };

    std::vector<Change> changes; // at most one for each key
    std::optional<Settings> settings;
};

/// Why a list of objects is not a scene.
struct Flaw {
    Key key;
    QString id;
    const char* field;
    QString cause;
};

/// Objects, their values and the index of their walls, always up to date with each other.
/// A copy is a cheap snapshot, which another thread may read.
class Scene {
public:
    class Builder;

    const Settings& settings() const { return m_settings; }

    /// One more than the highest key ever used, and so the next free one.
    Key keyCount() const { return m_keyCount; }
    std::size_t objectCount() const { return m_objectCount; }
    bool has(Key key) const { return key < m_keyCount && object(key).type; }
    /// Every object, in the order of the file.
    std::vector<Key> keys() const;
    /// Takes time in proportion to the scene.
    std::optional<Key> find(std::string_view id) const;

    const Object& object(Key key) const { return slot(key).object; }
    const Value& value(Key key) const { return slot(key).value; }
    Kind kind(Key key) const { return slot(key).kind; }

    /// A wall's id is its object's key. The walls of levels have ids beyond every key.
    const Walls& walls() const { return m_walls; }
    Key ownerOf(WallId wall) const;
    /// Null if there is no such wall.
    const Shape* wallShape(WallId wall) const;
    /// Its object's id, or for a level, the source of its part at that point of its outline.
    std::string wallName(WallId wall, const Vec2& at) const;
    /// In order, the `level` objects.
    const QList<Key>& levels() const { return m_levels; }
    /// In order, the objects that walls() does not hold.
    const QList<Key>& nonWalls() const { return m_nonWalls; }

    /// The objects that name this one as an input.
    std::span<const Key> usersOf(Key key) const { return m_users.usersOf(key); }
    /// The keys and all that depends on them, each after its inputs.
    std::vector<Key> withDependents(std::span<const Key> keys) const;

    /// Re-evaluates only what depends on the changes, and returns the edit that undoes them.
    Edit apply(Edit edit);

private:
    struct Slot {
        Value value;
        [[no_unique_address]] Object object; // lets `kind` use its padding
        Kind kind = Kind::Reading;
    };
    struct LevelWalls {
        Key key;
        WallId first;
        LevelRef level;

        bool operator==(const LevelWalls&) const = default;
    };
    /// Snapshots share chunks, so an edit copies only those that it touches.
    static constexpr Key chunkSize = 256;

    const Slot& slot(Key key) const { return m_chunks.at(key / chunkSize).at(key % chunkSize); }
    Slot& writableSlot(Key key);
    /// Swaps `object` with the one at `key`.
    void exchange(Key key, Object& object);
    std::vector<Kind> inputKinds(const Object& object) const;
    void evaluate(Key key);
    /// The levels that are walls, with their ids counted from `first`.
    std::vector<LevelWalls> levelWallsFrom(WallId first) const;
    const LevelWalls* levelHolding(WallId wall) const;
    void indexAllWalls();

    Settings m_settings;
    QList<QList<Slot>> m_chunks;
    Key m_keyCount = 0;
    std::size_t m_objectCount = 0;
    UserIndex m_users;
    QList<Key> m_nonWalls;
    QList<Key> m_levels;
    WallId m_firstLevelWall = 0;
    std::vector<LevelWalls> m_levelWalls;
    Walls m_walls;
};

} // namespace carom
