#include "app/window/files/scene_files.h"

#include "app/window/files/reading.h"
#include "app/window/files/recent_files.h"
#include "app/window/messages.h"
#include "core/model/edits/replacing.h"
#include "ui/document/level_watcher.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileDialog>
#include <QPushButton>

namespace carom {
namespace {

QString sceneFilter()
{
    return SceneFiles::tr("Carom scenes (*.carom);;All files (*)");
}

/// Enter is still pending in whichever box is being typed in.
void commitTyping()
{
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace

QByteArray fingerprintOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    const bool read = QFileInfo(path).isFile() && file.size() <= largestSceneFile &&
                      file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return read ? hash.result() : QFileInfo::exists(path) ? QByteArray("unread") : QByteArray();
}

SceneFiles::SceneFiles(Document& document, QWidget& window) : m_document(document), m_window(window)
{
    connect(&document.history(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { m_window.setWindowModified(!clean); });
    connect(&document, &Document::wasReset, this, [this] { m_levelFiles.clear(); });
    connect(&document, &Document::edited, this, &SceneFiles::noteLevels);
    setOrigin({});
}

QString SceneFiles::sourcePath() const
{
    return path().isEmpty() ? m_levelFiles.value(0) : path();
}

QString SceneFiles::shownName() const
{
    const QString& title = m_document.settled().settings().title;
    if (path().isEmpty() && !title.isEmpty())
        return title;
    return sourcePath().isEmpty() ? tr("Untitled") : QFileInfo(sourcePath()).fileName();
}

QString SceneFiles::startingFolder() const
{
    const QString last = sourcePath().isEmpty() ? recentFiles().value(0) : sourcePath();
    return last.isEmpty() ? QString() : QFileInfo(last).path();
}

void SceneFiles::startNew()
{
    if (mayLetGo())
        adopt({}, {});
}

void SceneFiles::chooseAndOpen()
{
    const QString chosen = QFileDialog::getOpenFileName(
        &m_window, tr("Open"), startingFolder(),
        tr("Scenes and levels (*.carom *.%1);;").arg(levelExtensions().join(" *.")) +
            sceneFilter());
    if (!chosen.isEmpty())
        open(chosen);
}

bool SceneFiles::open(const QString& path)
{
    const auto opened = tryOpen(path);
    if (!opened)
        reportFailure(m_window, tr("The file could not be opened."), opened.error().message());
    return opened && *opened;
}

Result<bool, FileError> SceneFiles::tryOpen(const QString& path, const QStringList& solid,
                                            const QString& level)
{
    std::optional<ReadFile> read = readForWindow(m_window, path, solid, level);
    if (!read)
        return false;
    if (!read->scene)
        return read->scene.error();
    const QByteArray fingerprintBefore = m_origin.fingerprint;
    const bool letGo = mayLetGo();
    // The work may just have been saved to this very file.
    const bool outdated =
        m_origin.fingerprint != fingerprintBefore && QFileInfo(path) == QFileInfo(m_origin.path);
    if (letGo && !outdated) {
        adopt(std::move(*read->scene), read->origin);
        if (read->wasRelinked)
            m_document.history().resetClean();
        if (!isBuiltIn(path))
            noteRecentFile(path);
    }
    discard(std::move(read));
    return letGo;
}

void SceneFiles::adopt(Scene scene, const Origin& origin)
{
    m_document.reset(std::move(scene));
    setOrigin(origin);
}

std::optional<FileError> SceneFiles::reload()
{
    commitTyping();
    std::optional<ReadFile> read = readForWindow(m_window, path());
    if (!read)
        return std::nullopt;
    if (!read->scene)
        return read->scene.error();
    if (m_document.edit(tr("Reload"), [&read](const Scene& scene, Selection& selection) {
            return replaceScene(scene, *read->scene, selection);
        })) {
        m_document.history().setClean();
        setOrigin(read->origin);
        if (read->wasRelinked)
            m_document.history().resetClean();
    }
    discard(std::move(read));
    return std::nullopt;
}

bool SceneFiles::save()
{
    commitTyping();
    return path().isEmpty() ? chooseAndSave() : mayOverwrite() && saveAs(path());
}

bool SceneFiles::mayOverwrite()
{
    const auto now = resultOfLongTask(
        tr("Saving %1…").arg(shownName()),
        [file = path()](const ProgressReport& /*progress*/) { return fingerprintOf(file); },
        Cancelling::Abandons);
    if (!now)
        return false;
    if (now->isEmpty() || *now == m_origin.fingerprint)
        return true;
    QMessageBox& box = messageBox(m_window, QMessageBox::Warning,
                                  tr("Another program has changed “%1” since Carom read it. "
                                     "Overwriting it loses those changes.")
                                      .arg(shownName()),
                                  QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel);
    box.button(QMessageBox::Save)->setText(tr("Save &As…"));
    box.button(QMessageBox::Yes)->setText(tr("&Overwrite"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save)
        chooseAndSave();
    return answer == QMessageBox::Yes;
}

bool SceneFiles::chooseAndSave()
{
    QFileDialog dialog(&m_window, tr("Save As"), startingFolder(), sceneFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Added by the dialog, so that it asks before replacing the file that is really written.
    dialog.setDefaultSuffix("carom");
    const QString stem = QFileInfo(sourcePath()).completeBaseName();
    dialog.selectFile((stem.isEmpty() ? tr("scene") : stem) + ".carom");
    return dialog.exec() == QDialog::Accepted && saveAs(dialog.selectedFiles().front());
}

bool SceneFiles::saveAs(const QString& path)
{
    commitTyping();
    if (isLevelFile(path)) {
        reportFailure(m_window, tr("The scene was not saved."),
                      tr("%1 would be taken for a level. Give it the extension .carom.").arg(path));
        return false;
    }
    Origin saved{QFileInfo(path).absoluteFilePath()};
    std::optional<FileError> error;
    const bool cancelled = !runLongTask(tr("Saving %1…").arg(QFileInfo(path).fileName()),
                                        [&](const ProgressReport& progress) {
                                            error = saveScene(m_document.settled(), path, progress);
                                            if (!error)
                                                saved.fingerprint = fingerprintOf(path);
                                        });
    if (error) {
        if (!cancelled)
            reportFailure(m_window,
                          tr("The scene could not be saved. Your work is still open, and Save As "
                             "can put it somewhere else."),
                          error->message());
        return false;
    }
    m_document.history().setClean();
    setOrigin(saved);
    noteRecentFile(path);
    return true;
}

bool SceneFiles::mayLetGo()
{
    commitTyping();
    if (m_document.history().isClean())
        return true;
    QMessageBox& box = messageBox(m_window, QMessageBox::Question,
                                  tr("Save the changes to “%1”?").arg(shownName()),
                                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save)
        save();
    return answer == QMessageBox::Discard || m_document.history().isClean();
}

bool SceneFiles::isBuiltIn(const QString& path)
{
    return path.startsWith(":/examples/");
}

QStringList SceneFiles::examples()
{
    QStringList paths = QDir(":/examples").entryList(QDir::Files, QDir::Name);
    for (QString& path : paths)
        path.prepend(":/examples/");
    return paths;
}

void SceneFiles::noteLevels()
{
    const Scene& scene = m_document.settled();
    for (const Key key : scene.levels())
        m_levelFiles << linkOf(scene.object(key)).file
                     << scene.value(key).level()->level().source.files;
    m_levelFiles.removeIf(isBuiltIn);
    m_levelFiles.removeDuplicates();
}

void SceneFiles::setOrigin(const Origin& origin)
{
    m_origin = origin;
    m_window.setWindowTitle(shownName().replace("[*]", "[*][*]") + "[*]");
    emit originChanged();
}

} // namespace carom
