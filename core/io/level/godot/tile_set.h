#pragma once

#include "core/io/level/godot/project.h"
#include "core/level/curves.h"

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
    /// Before the cell's flips. Nothing if the set has no such tile.
    std::optional<Tile> find(const TileId& id);

private:
    /// An atlas can have many thousands of properties, so they are indexed.
    struct Source {
        std::map<std::string_view, const Value*> properties;
        bool holdsScenes = false;

        const Value* find(std::string_view key) const;
    };

    const Source& sourceWith(quint16 id);
    std::vector<Tile::Collider> collidersOf(const Source& atlas, const std::string& tile) const;

    const Section& m_section;
    Project& m_project;
    Vec2 m_tileSize;
    int m_shape;
    int m_layout;
    bool m_offsetsColumns;
    std::map<quint16, Source> m_sources;
};

} // namespace carom::godot
