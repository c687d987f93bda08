#pragma once

#include "core/io/level/godot/project.h"

#include <QMap>

#include <deque>

namespace carom::godot {

inline constexpr int deepestNode = 256;
inline constexpr quint64 mostNodes = 2'000'000;

struct Node {
    QString name;
    QString type;
    std::vector<const Section*> sections; // its definition, then whatever overrides that
    std::vector<Node*> children;
    QMap<QString, std::size_t> childNamed;
    const TextResource* scene = nullptr; // the only one that may alter it
    bool holdsTiles = false;             // in itself or below

    const Value* find(std::string_view property) const;
    FilePlace where() const { return sections.back()->where(); }
    bool isInstance() const { return sections.back()->field("instance") != nullptr; }
    bool isTileMap() const { return type == u"TileMap" || type == u"TileMapLayer"; }
};

/// Builds each scene's tree once. An instance shares the nodes that it does not override, so that
/// the size of a level is known before anything is expanded.
class SceneTrees {
public:
    SceneTrees(LevelImport& import, Project& project) : m_import(import), m_project(project) {}

    const Node& rootOf(const TextResource& scene);
    /// Null for a scene that was listed as unsupported.
    const Node* instanceOf(const Value& reference);

private:
    Node& copyOf(const Node& original, const Section& cause);
    Node* create(const Section& section);
    void add(const Section& section, Node& root);
    Node* childToAlter(Node& parent, const QString& name, const Section& cause);

    LevelImport& m_import;
    Project& m_project;
    std::deque<Node> m_nodes;
    Budget m_copied{mostNodes, Messages::tr("nodes")}; // each is one of the level's at least once
    QHash<const TextResource*, const Node*> m_roots;
    std::vector<const TextResource*> m_building;
};

} // namespace carom::godot
