#pragma once

#include "core/io/level/godot/text_resource.h"

#include <map>

namespace carom::godot {

/// A resource's class and properties, wherever it is saved.
struct Resource {
    QString type;
    const Section* section = nullptr;
};

/// Finds the files that a scene refers to, and reads each once.
class Project {
public:
    explicit Project(LevelImport& import);

    const TextResource& open(const QString& path);
    /// Null for a scene that Godot imports from another format, such as a 3D model.
    const TextResource* sceneOf(const Value& reference);
    /// With no section if the reference is absent or null. `kind` is for messages.
    Resource resourceOf(const Value* reference, const QString& kind);
    /// The same, but counts its text, which is decoded anew for each node that uses it.
    Resource shapeOf(const Value* reference);
    /// Where an `ext_resource` should be, whether or not it is there. Empty if it is not local.
    QString pathOf(const Section& declaration);

private:
    const TextResource& follow(const Section& declaration, const QString& kind,
                               const QString& extension);
    QString fromRoot(const QString& relative) const;
    QString fileWithUid(const QString& uid);

    LevelImport& m_import;
    QStringList m_folders; // the level's, and those above it
    QString m_root;        // empty without a project.godot
    std::map<QString, TextResource> m_files;
    QHash<QString, FileError> m_unreadable;
    TextBudgets m_budgets;
    Budget m_shapeBytes{mostLevelBytes, Messages::tr("bytes of shapes")};
    QHash<const Section*, const TextResource*> m_opened;
    std::optional<QHash<QString, QString>> m_byUid;
};

} // namespace carom::godot
