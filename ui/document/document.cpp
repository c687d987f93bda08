#include "ui/document/document.h"

#include "core/model/edits/draft.h"

namespace carom {
namespace {

std::vector<Key> keysOf(const Edit& edit)
{
    std::vector<Key> keys;
    std::ranges::transform(edit.changes, std::back_inserter(keys), &Edit::Change::key);
    return keys;
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Edit edit, Selection after, bool repeatable)
        : QUndoCommand(name), m_document(document), m_edit(std::move(edit)),
          m_before(document.selection()), m_after(std::move(after)), m_repeatable(repeatable)
    {
    }

    void redo() override { m_document.exchange(m_edit, m_after); }
    void undo() override { m_document.exchange(m_edit, m_before); }
    int id() const override { return m_repeatable ? 0 : -1; }

    /// Both hold inverses by now, and this one's already leads back past the other.
    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const Step&>(*other);
        if (next.text() != text() || keysOf(next.m_edit) != keysOf(m_edit))
            return false;
        setObsolete(std::ranges::all_of(m_edit.changes, [this](const Edit::Change& change) {
            return change.object == m_document.settled().object(change.key);
        }));
        return true;
    }

private:
    Document& m_document;
    Edit m_edit;
    Selection m_before;
    Selection m_after;
    bool m_repeatable;
};

void Document::reset(Scene scene)
{
    emit aboutToEdit();
    m_preview.reset();
    m_previewed.clear();
    m_scene = std::move(scene);
    storeSelection({});
    m_history.clear();
    emit wasReset();
    emit edited();
    emit selectionChanged();
    emit sceneChanged({});
}

void Document::edit(const QString& name, const Editor& editor, bool repeatable)
{
    Selection selection = m_selection;
    Edit edit = editor(m_scene, selection);
    if (edit.changes.empty() && !edit.settings) {
        emit aboutToEdit();
        cancelPreview();
        select(std::move(selection));
        return;
    }
    m_history.push(new Step(*this, name, std::move(edit), std::move(selection), repeatable));
}

void Document::editObject(const QString& name, Key key, const std::function<void(Object&)>& change,
                          bool repeatable)
{
    const auto editor = [&](const Scene& scene, Selection& /*selection*/) {
        Draft draft(scene);
        if (scene.has(key))
            change(draft.change(key));
        return std::move(draft).finish();
    };
    edit(name, editor, repeatable);
}

void Document::editSettings(const QString& name, const std::function<void(Settings&)>& change)
{
    edit(name, [&](const Scene& scene, Selection& /*selection*/) {
        Settings settings = scene.settings();
        change(settings);
        return settings == scene.settings() ? Edit() : Edit{{}, settings};
    });
}

QString Document::rename(Key key, const QString& id)
{
    const std::string wanted = id.trimmed().toStdString();
    if (wanted.empty())
        return tr("A name cannot be empty.");
    if (m_scene.find(wanted).value_or(key) != key)
        return tr("Another object is already named “%1”.").arg(id.trimmed());
    editObject(tr("Rename"), key, [&wanted](Object& object) { object.id = wanted; });
    return {};
}

void Document::preview(Edit edit)
{
    std::vector<Key> changed = std::exchange(m_previewed, keysOf(edit));
    changed.insert(changed.end(), m_previewed.begin(), m_previewed.end());
    sortDistinct(changed);
    m_preview = m_scene;
    m_preview->apply(std::move(edit));
    if (!changed.empty())
        emit sceneChanged(changed);
}

void Document::cancelPreview()
{
    m_preview.reset();
    if (!m_previewed.empty())
        emit sceneChanged(std::exchange(m_previewed, {}));
}

std::optional<Key> Document::onlySelected() const
{
    return m_selection.size() == 1 ? std::optional(m_selection.front()) : std::nullopt;
}

void Document::select(Selection selection)
{
    if (storeSelection(std::move(selection)))
        emit selectionChanged();
}

void Document::exchange(Edit& edit, Selection selection)
{
    emit aboutToEdit();
    cancelPreview();
    edit = m_scene.apply(std::move(edit));
    const bool reselected = storeSelection(std::move(selection));
    emit edited();
    if (reselected)
        emit selectionChanged();
    emit sceneChanged(edit.settings ? std::vector<Key>() : keysOf(edit));
}

bool Document::storeSelection(Selection selection)
{
    m_isSelected.assign(m_scene.keyCount(), false);
    std::erase_if(selection, [this](Key key) {
        if (!m_scene.has(key) || m_isSelected[key])
            return true;
        m_isSelected[key] = true;
        return false;
    });
    return std::exchange(m_selection, std::move(selection)) != m_selection;
}

} // namespace carom
