#pragma once

#include "core/io/level/tiled/map.h"

namespace carom::tiled {

/// Reads tilesets, templates and the objects that use them. Each file is read once.
class Library {
public:
    explicit Library(LevelImport& import) : m_import(import) {}

    /// Those of a map or template.
    TilesetList tilesetsOf(const Element& root);
    /// Without tilesets, as among a tile's own shapes, a gid gives a tile that has no tileset.
    Object object(const Element& element, const TilesetList* tilesets);

    std::vector<TilesetList> takeTemplateTilesets() { return std::move(m_templateTilesets); }

private:
    std::shared_ptr<const Tileset> tileset(const Element& element);
    void describeTile(const Element& element, Tileset& tileset);
    const Object& templateFor(const Element& instance, bool withTile);

    LevelImport& m_import;
    std::map<QString, std::shared_ptr<const Tileset>> m_tilesets;
    std::map<std::tuple<QString, QString, bool>, Object> m_templates;
    std::vector<TilesetList> m_templateTilesets;
};

/// The absolute path of the element's image, if it has one in a local file.
QString imageOf(const Element& element);

} // namespace carom::tiled
