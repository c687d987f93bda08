#pragma once

#include "core/io/level/godot/scene_tree.h"
#include "core/level/curves.h"

#include <bit>
#include <unordered_map>

namespace carom::godot {

/// Which tile a cell holds.
struct TileId {
    quint16 source;
    quint16 x;
    quint16 y;
    quint16 alternative; // with the cell's flips in its top four bits

    /// About the cell's centre.
    Affine flips() const;
    QString name() const;
    /// All four fields as one number.
    quint64 key() const { return std::bit_cast<quint64>(*this); }
};

struct Tile {
    struct Collider {
        std::vector<Vec2> points; // from the cell's centre
        bool oneWay = false;
    };

    std::vector<Collider> colliders;
    const Value* scene = nullptr;   // for a tile of a scene collection
    const Value* texture = nullptr; // for a tile of an atlas
    Box region;                     // of the texture
    Affine regionToCell = Affine::Identity();
};

class TileSet {
public:
    TileSet(const Section& section, Project& project);

    Vec2 tileSize() const { return m_tileSize; }
    Vec2 centreOf(int column, int row) const;
    /// Before the cell's flips. Null if the set has no such tile.
    const Tile* find(TileId id);
    /// Opens no file, so it is true of any source that is kept in another.
    bool mayHoldScenes() const { return m_mayHoldScenes; }

private:
    std::optional<Tile> describe(const TileId& id);
    std::vector<Tile::Collider> collidersOf(const Section& atlas, const std::string& tile) const;

    const Section& m_section;
    Project& m_project;
    Vec2 m_tileSize;
    int m_shape;
    int m_layout;
    bool m_offsetsColumns;
    bool m_mayHoldScenes = false;
    std::unordered_map<quint64, std::optional<Tile>> m_tiles;
};

/// Reads each tile set once.
class TileSets {
public:
    explicit TileSets(Project& project) : m_project(project) {}

    /// Null if the node has none.
    TileSet* of(const Node& node);

private:
    Project& m_project;
    std::map<const Section*, TileSet> m_sets;
};

} // namespace carom::godot
