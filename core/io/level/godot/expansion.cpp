#include "core/io/level/godot/expansion.h"

#include "core/io/level/godot/tile_layer.h"

namespace carom::godot {
namespace {

/// Of a node and all below it.
struct Expansion {
    quint64 nodes = 1;
    quint64 bytes = 0;
    quint64 pathCharacters = 0;
    int depth = 1;
};

class Expander {
public:
    Expander(SceneTrees& trees, TileSets& tileSets, LevelImport& import)
        : m_trees(trees), m_tileSets(tileSets), m_import(import)
    {
    }

    Expansion of(const Node& node, int depth)
    {
        const auto known = m_known.constFind(&node);
        const bool isKnown = known != m_known.constEnd();
        if (depth + (isKnown ? known->depth : 1) > deepestNode)
            node.where().fail(Messages::tr("nodes are nested more than %1 deep; does a scene tile "
                                           "include its own map?")
                                  .arg(deepestNode));
        if (isKnown)
            return *known;

        const FilePlace where = node.where();
        Expansion all;
        const auto include = [&](const Node& inner, quint64 times) {
            const Expansion more = of(inner, depth + 1);
            all = {all.nodes + times * more.nodes, all.bytes + times * more.bytes,
                   all.pathCharacters + times * more.pathCharacters,
                   std::max(all.depth, more.depth + 1)};
            m_nodes.require(all.nodes, where);
            m_bytes.require(all.bytes, where);
        };
        for (const Section* section : node.sections)
            all.bytes += section->size;
        for (const Node* child : node.children)
            include(*child, 1);
        for (const auto& [scene, cells] : sceneTilesOf(node, where))
            if (const Node* root = m_trees.instanceOf(*scene))
                include(*root, cells);
        all.pathCharacters += all.nodes * (node.name.size() + 1);
        m_import.characters.require(all.pathCharacters, where);
        m_known.insert(&node, all);
        return all;
    }

private:
    /// Each scene, with the number of cells that hold it.
    std::vector<std::pair<const Value*, quint64>> sceneTilesOf(const Node& node,
                                                               const FilePlace& where)
    {
        std::vector<std::pair<const Value*, quint64>> scenes;
        if (!node.isTileMap())
            return scenes;
        for (const TileLayer& layer : tileLayersOf(node)) {
            TileSet* tileSet = layer.data && layer.enabled ? m_tileSets.of(node) : nullptr;
            if (!tileSet || !tileSet->mayHoldScenes())
                continue;
            m_decoded.spend(layer.data->text.size(), where);
            for (const auto& [id, cells] : tileCountsIn(*layer.data, where, m_import))
                if (const Tile* tile = tileSet->find(id); tile && tile->scene)
                    scenes.emplace_back(tile->scene, cells);
        }
        return scenes;
    }

    SceneTrees& m_trees;
    TileSets& m_tileSets;
    LevelImport& m_import;
    const Budget m_nodes{mostNodes, Messages::tr("nodes")};
    const Budget m_bytes{mostLevelBytes, Messages::tr("bytes of nodes")};
    Budget m_decoded = m_bytes;
    QHash<const Node*, Expansion> m_known;
};

} // namespace

quint64 expandedNodes(const Node& root, SceneTrees& trees, TileSets& tileSets, LevelImport& import)
{
    return Expander(trees, tileSets, import).of(root, 0).nodes;
}

} // namespace carom::godot
