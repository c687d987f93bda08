#pragma once

#include "core/model/scene.h"

#include <QCoreApplication>

namespace carom {

/// Makes a scene from objects that come in any order and name their inputs by id.
class Scene::Builder {
    Q_DECLARE_TR_FUNCTIONS(Scene)

public:
    Settings& settings() { return m_scene.m_settings; }

    /// Stands for the object with that id, in an object that is then added.
    Ref refTo(std::string_view id);
    /// Keys count up from 0.
    void add(Object object);

    Result<Scene, Flaw> finish() &&;

private:
    std::optional<Flaw> resolveIds();
    /// The objects that have inputs, each after those. Leaves out whatever a cycle feeds.
    std::vector<Key> inputsFirst() const;
    std::optional<Flaw> checkInputs(Key key) const;
    Flaw findCycle(std::span<const Key> evaluated) const;
    Flaw flaw(Key key, const char* field, const QString& cause) const;

    Scene m_scene;
    std::vector<std::string> m_namedIds;
    std::vector<Key> m_withInputs;
};

} // namespace carom
