#include "ui/document/selection_edits.h"

#include "core/io/scene/scene_file.h"
#include "core/model/edits/copying.h"
#include "core/model/edits/moving.h"
#include "core/model/edits/removing.h"
#include "core/model/object_type.h"
#include "ui/document/level_watcher.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace carom {
namespace {

void insertAndSelect(Document& document, const QString& name, const Scene& part, const Vec2& offset)
{
    document.edit(name, [&](const Scene& scene, Selection& selection) {
        Draft draft(scene);
        selection = insert(draft, part, offset);
        return std::move(draft).finish();
    });
}

} // namespace

void deleteSelection(Document& document)
{
    document.edit(Document::tr("Delete"), [](const Scene& scene, Selection& selection) {
        Selection unlocked = selection;
        std::erase_if(unlocked, [&scene](Key key) { return scene.object(key).locked; });
        return removeObjects(scene, unlocked);
    });
}

void nudgeSelection(Document& document, const Vec2& offset)
{
    const auto editor = [&offset](const Scene& scene, Selection& selection) {
        Draft draft(scene);
        moveObjects(draft, selection, offset);
        return std::move(draft).finish();
    };
    document.edit(Document::tr("Nudge"), editor, true);
}

void duplicateSelection(Document& document, const Vec2& offset)
{
    insertAndSelect(document, Document::tr("Duplicate"),
                    extract(document.settled(), document.selection()), offset);
}

void unjoinSelection(Document& document)
{
    document.edit(Document::tr("Unjoin"), [](const Scene& scene, Selection& selection) {
        return unjoin(scene, selection);
    });
}

void releaseLabels(Document& document)
{
    document.edit(Document::tr("Release Label"), [](const Scene& scene, Selection& selection) {
        Draft draft(scene);
        for (const Key key : selection)
            draft.change(key).labelOffset.reset();
        return std::move(draft).finish();
    });
}

void toggleSelectionFlag(Document& document, bool Object::*flag, const QString& name)
{
    document.edit(name, [flag](const Scene& scene, Selection& selection) {
        const bool all =
            std::ranges::all_of(selection, [&](Key key) { return scene.object(key).*flag; });
        Draft draft(scene);
        for (const Key key : selection)
            draft.change(key).*flag = !all;
        return std::move(draft).finish();
    });
}

void copySelection(const Document& document)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeScene(extract(document.settled(), document.selection()), buffer);
    QGuiApplication::clipboard()->setText(QString::fromUtf8(buffer.data()));
}

QString paste(Document& document, const Vec2& offset)
{
    QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    const auto part = readScene(buffer, Document::tr("the clipboard"), LevelWatcher::options());
    if (!part)
        return part.error().message();
    const bool hasOriginals = part->has(0) && document.settled().find(part->object(0).id);
    insertAndSelect(document, Document::tr("Paste"), *part, hasOriginals ? offset : Vec2::Zero());
    return {};
}

void build(Document& document, const Offer& offer)
{
    document.edit(Document::tr("Add %1").arg(offer.object.type->spec().title),
                  [&offer](const Scene& scene, Selection& selection) {
                      Draft draft(scene);
                      selection = {draft.add(offer.object, offer.kind)};
                      return std::move(draft).finish();
                  });
}

} // namespace carom
