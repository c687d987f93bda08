#include "ui/document/document.h"

#include "core/model/edits/draft.h"
#include "ui/document/long_task.h"

namespace carom {
namespace {

std::vector<Key> keysOf(const Edit& edit)
{
    std::vector<Key> keys;
    keys.reserve(edit.changes.size());
    std::ranges::transform(edit.changes, std::back_inserter(keys), &Edit::Change::key);
    return keys;
}

} // namespace

/// All of an edit that can be worked out on another thread.
struct Document::Outcome {
    Outcome(Scene before, Edit edit, Selection wanted)
        : scene(std::move(before)), keys(keysOf(edit)), inverse(scene.apply(std::move(edit))),
          chosen(scene, std::move(wanted))
    {
    }

    Scene scene;
    std::vector<Key> keys;
    Edit inverse;
    Chosen chosen;
};

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Outcome outcome, bool repeatable)
        : QUndoCommand(name), m_document(document), m_keys(outcome.keys),
          m_before(document.selection()), m_after(outcome.chosen.keys),
          m_first(std::make_unique<Outcome>(std::move(outcome))), m_repeatable(repeatable)
    {
    }

    ~Step() override
    {
        if (constexpr std::size_t many = 1000; m_edit.changes.size() > many)
            discard(std::move(m_edit));
    }

    void redo() override
    {
        if (const auto first = std::move(m_first))
            m_edit = m_document.adopt(std::move(*first));
        else
            m_edit = m_document.exchange(tr("Redo %1").arg(text()), std::move(m_edit), m_after);
    }

    void undo() override
    {
        m_edit = m_document.exchange(tr("Undo %1").arg(text()), std::move(m_edit), m_before);
    }

    int id() const override { return m_repeatable ? 0 : -1; }

    /// Both hold inverses by now, and this one's already leads back past the other.
    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const Step&>(*other);
        if (next.text() != text() || next.m_keys != m_keys)
            return false;
        setObsolete(std::ranges::all_of(m_edit.changes, [this](const Edit::Change& change) {
            return change.object == m_document.settled().object(change.key);
        }));
        return true;
    }

private:
    Document& m_document;
    Edit m_edit;
    std::vector<Key> m_keys;
    Selection m_before;
    Selection m_after;
    std::unique_ptr<Outcome> m_first; // until the step is first done
    bool m_repeatable;
};

Document::Chosen::Chosen(const Scene& scene, Selection wanted)
    : keys(std::move(wanted)), byKey(scene.keyCount())
{
    std::erase_if(keys, [&](Key key) {
        if (!scene.has(key) || byKey[key])
            return true;
        byKey[key] = true;
        return false;
    });
}

void Document::reset(Scene scene)
{
    emit aboutToEdit();
    m_preview.reset();
    m_previewed.clear();
    std::swap(m_scene, scene);
    m_chosen = {};
    m_history.clear();
    emit wasReset();
    emit edited();
    emit selectionChanged();
    emit sceneChanged({});
    discard(std::move(scene));
}

bool Document::edit(const QString& name, const Editor& editor, bool repeatable)
{
    if (isLongTaskRunning())
        return false;
    std::optional<Outcome> outcome;
    const bool done = runLongTask(name + u'…', [&](const ProgressReport& progress) {
        Selection selection = m_chosen.keys;
        Edit edit = editor(m_scene, selection);
        if (progress(0))
            outcome.emplace(m_scene, std::move(edit), std::move(selection));
    });
    if (done && (!outcome->keys.empty() || outcome->inverse.settings)) {
        m_history.push(new Step(*this, name, std::move(*outcome), repeatable));
        return true;
    }
    emit aboutToEdit();
    cancelPreview();
    if (done)
        select(std::move(outcome->chosen.keys));
    discard(std::move(outcome));
    return done;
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

void Document::refresh(Edit edit)
{
    discard(exchange(tr("Reading the level"), std::move(edit), m_chosen.keys));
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
    return selection().size() == 1 ? std::optional(selection().front()) : std::nullopt;
}

void Document::select(Selection selection)
{
    if (std::exchange(m_chosen, {m_scene, std::move(selection)}).keys != m_chosen.keys)
        emit selectionChanged();
}

void Document::selectFrom(const std::function<void(const Scene&, Selection&)>& choose)
{
    edit(tr("Select"), [&choose](const Scene& scene, Selection& selection) {
        choose(scene, selection);
        return Edit();
    });
}

Edit Document::exchange(const QString& name, Edit edit, const Selection& selection)
{
    const auto apply = [&](const ProgressReport& /*progress*/) {
        return Outcome(m_scene, std::move(edit), selection);
    };
    return adopt(*resultOfLongTask(name + u'…', apply, Cancelling::NotOffered));
}

Edit Document::adopt(Outcome outcome)
{
    emit aboutToEdit();
    cancelPreview();
    std::swap(m_scene, outcome.scene);
    std::swap(m_chosen, outcome.chosen);
    emit edited();
    if (m_chosen.keys != outcome.chosen.keys)
        emit selectionChanged();
    emit sceneChanged(outcome.inverse.settings ? std::span<const Key>() : outcome.keys);
    // Only now, when no listener holds it any more.
    discard(std::move(outcome.scene));
    return std::move(outcome.inverse);
}

} // namespace carom
