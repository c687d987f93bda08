#pragma once

#include "core/model/scene.h"

#include <QObject>
#include <QUndoStack>

namespace carom {

using Selection = std::vector<Key>; // in the order of selecting

/// The open scene, its history and its selection. Every change goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    /// Makes an edit of the settled scene, and may change what is selected after it. It runs on
    /// another thread, as a long task.
    using Editor = std::function<Edit(const Scene&, Selection&)>;

    /// With whatever is being previewed.
    const Scene& scene() const { return m_preview ? *m_preview : m_scene; }
    /// Without it.
    const Scene& settled() const { return m_scene; }
    void reset(Scene scene);

    /// One undo step, unless it changes nothing. A `repeatable` step joins a previous one of the
    /// same name on the same objects. Returns false if it was cancelled.
    bool edit(const QString& name, const Editor& editor, bool repeatable = false);
    void editObject(const QString& name, Key key, const std::function<void(Object&)>& change,
                    bool repeatable = false);
    void editSettings(const QString& name, const std::function<void(Settings&)>& change);
    /// Returns why it cannot, or nothing.
    QString rename(Key key, const QString& id);

    /// For what is not the person's doing, such as a level read again. It leaves no undo step.
    void refresh(Edit edit);

    /// Shows an edit of the settled scene in place of the last one shown, outside the history.
    void preview(Edit edit);
    void cancelPreview();
    bool isPreviewing() const { return m_preview.has_value(); }

    QUndoStack& history() { return m_history; }

    const Selection& selection() const { return m_chosen.keys; }
    bool isSelected(Key key) const { return key < m_chosen.byKey.size() && m_chosen.byKey[key]; }
    /// The selected object, if there is exactly one.
    std::optional<Key> onlySelected() const;
    void select(Selection selection);
    /// For a choice that may take long to make.
    void selectFrom(const std::function<void(const Scene&, Selection&)>& choose);

signals:
    /// Any gesture in progress has lost its footing.
    void aboutToEdit();
    /// scene() differs in these objects and their dependents. No keys: in anything.
    void sceneChanged(std::span<const carom::Key> keys);
    /// settled() differs. Comes before sceneChanged().
    void edited();
    void selectionChanged();
    void wasReset();

private:
    class Step;
    struct Outcome;
    struct Chosen {
        Chosen() = default;
        /// Leaves out repeats, and what the scene does not have.
        Chosen(const Scene& scene, Selection wanted);

        Selection keys;
        std::vector<bool> byKey;
    };

    // These return the edit that undoes what they did.
    Edit exchange(const QString& name, Edit edit, const Selection& selection);
    Edit adopt(Outcome outcome);

    Scene m_scene;
    std::optional<Scene> m_preview;
    std::vector<Key> m_previewed;
    Chosen m_chosen;
    QUndoStack m_history;
};

} // namespace carom
