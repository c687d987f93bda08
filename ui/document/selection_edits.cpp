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
#include <QMimeData>

namespace carom {
namespace {

Edit insertAndSelect(const Scene& scene, Selection& selection, const Scene& part,
                     const Vec2& offset)
{
    Draft draft(scene);
    selection = insert(draft, part, offset);
    return std::move(draft).finish();
}

} // namespace

void selectAll(Document& document)
{
    document.selectFrom([](const Scene& scene, Selection& selection) {
        selection = scene.keys();
        std::erase_if(selection, [&scene](Key key) { return scene.object(key).hidden; });
    });
}

void selectNext(Document& document, int direction)
{
    const Scene& scene = document.settled();
    const std::int64_t count = scene.keyCount();
    std::int64_t key = direction > 0 ? -1 : count;
    if (!document.selection().empty())
        key = document.selection().back();
    for (std::int64_t tried = 0; tried < count; ++tried) {
        key = (key + direction + count) % count;
        if (scene.has(Key(key)) && !scene.object(Key(key)).hidden) {
            document.select({Key(key)});
            return;
        }
    }
}

bool deleteSelection(Document& document)
{
    return document.edit(Document::tr("Delete"), [](const Scene& scene, Selection& selection) {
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
    document.edit(Document::tr("Duplicate"), [&offset](const Scene& scene, Selection& selection) {
        return insertAndSelect(scene, selection, extract(scene, selection), offset);
    });
}

void joinSelection(Document& document)
{
    document.edit(Document::tr("Join"), [](const Scene& scene, Selection& selection) {
        return selection.size() == 2 ? joinNearestEnds(scene, selection[0], selection[1]) : Edit();
    });
}

void unjoinSelection(Document& document)
{
    document.edit(Document::tr("Unjoin"), [](const Scene& scene, Selection& selection) {
        return unjoin(scene, selection);
    });
}

void changeSelection(Document& document, const QString& name,
                     const std::function<void(Object&)>& change)
{
    document.edit(name, [&change](const Scene& scene, Selection& selection) {
        Draft draft(scene);
        for (const Key key : selection)
            change(draft.change(key));
        return std::move(draft).finish();
    });
}

void releaseLabels(Document& document)
{
    changeSelection(document, Document::tr("Release Label"),
                    [](Object& object) { object.labelOffset.reset(); });
}

void toggleSelectionFlag(Document& document, bool Object::*flag, const QString& name)
{
    const bool all = std::ranges::all_of(
        document.selection(), [&](Key key) { return document.settled().object(key).*flag; });
    changeSelection(document, name, [=](Object& object) { object.*flag = !all; });
}

bool copySelection(const Document& document)
{
    const auto write = [&document](const ProgressReport& progress) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        writeScene(extract(document.settled(), document.selection()), buffer, {}, progress);
        return buffer.data();
    };
    const auto text = resultOfLongTask(Document::tr("Copying…"), write);
    if (!text)
        return false;
    auto* data = new QMimeData;
    data->setData("text/plain", *text);
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

QString paste(Document& document, const Vec2& offset)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    QByteArray text = data ? data->data("text/plain") : QByteArray();
    if (!text.first(std::min<qsizetype>(text.size(), 4096)).contains('{'))
        return Document::tr("The clipboard holds no objects.");
    auto part = resultOfLongTask(Document::tr("Paste…"), [&text](const ProgressReport& progress) {
        QBuffer buffer(&text);
        buffer.open(QIODevice::ReadOnly);
        return readScene(buffer, Document::tr("the clipboard"), LevelWatcher::options(progress));
    });
    if (!part)
        return {};
    if (!*part)
        return part->error().message();
    document.edit(Document::tr("Paste"), [&](const Scene& scene, Selection& selection) {
        const Scene copies = std::move(**part);
        const bool hasOriginals = copies.has(0) && scene.find(copies.object(0).id);
        return insertAndSelect(scene, selection, copies, hasOriginals ? offset : Vec2::Zero());
    });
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
