#pragma once

#include "core/io/level/godot/scene_tree.h"
#include "core/level/curves.h"

namespace carom::godot {

/// Collects a scene's pictures. None of them matters to collisions, so none fails the import.
class Art {
public:
    Art(LevelImport& import, Project& project) : m_import(import), m_project(project) {}

    /// Adds a sprite for a region of a texture. Nothing if the texture is no image file.
    std::optional<std::uint32_t> addSprite(const Value* texture, const Box& region,
                                           const Affine& toLevel);
    void placeSprite2D(const Node& node, const Affine& toLevel, double z);
    void place(const Placement& placement, double z);
    /// Puts what was placed in order of z.
    void finish();

private:
    struct Texture {
        QString image;
        std::optional<Box> region;
    };
    struct Run {
        double z;
        std::size_t from;
        std::size_t to;
    };

    Texture textureOf(const Value* reference);

    LevelImport& m_import;
    Project& m_project;
    QHash<const Section*, Texture> m_textures;
    std::vector<Run> m_runs;
};

} // namespace carom::godot
