#include "app/window/scene_files.h"

#include "app/window/long_task.h"
#include "ui/document/level_watcher.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace carom {
namespace {

bool isExample(const QString& path)
{
    return path.startsWith(":/examples/");
}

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

SceneFiles::SceneFiles(Document& document, QWidget& window) : m_document(document), m_window(window)
{
    connect(&document.history(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { m_window.setWindowModified(!clean); });
    setPath({});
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
    std::optional<Result<Scene, FileError>> read;
    const auto readFile = [&](const ProgressReport& progress) {
        LevelOptions options = LevelWatcher::options();
        options.progress = progress;
        read = loadScene(path, options);
    };
    if (!runLongTask(m_window, tr("Opening %1…").arg(QFileInfo(path).fileName()), readFile))
        return false;
    auto& scene = *read;
    if (scene) {
        const bool wasClean = m_document.history().isClean();
        if (!mayLetGo())
            return false;
        // The work may just have been saved to this very file.
        if (!wasClean && m_document.history().isClean() && QFileInfo(path) == QFileInfo(m_path))
            return true;
        adopt(std::move(*scene), path);
        return true;
    }
    report(tr("The scene could not be opened."), scene.error().message());
    return false;
}

void SceneFiles::openFirstExample()
{
    open(examples().front());
}

void SceneFiles::adopt(Scene scene, const QString& path)
{
    m_document.reset(std::move(scene));
    // A level file is only ever read, so the scene round it has no file yet.
    setPath(isExample(path) || isLevelFile(path) ? QString() : path);
    if (!path.isEmpty() && !isExample(path))
        remember(path);
}

bool SceneFiles::save()
{
    return m_path.isEmpty() ? chooseAndSave() : saveAs(m_path);
}

bool SceneFiles::chooseAndSave()
{
    QFileDialog dialog(&m_window, tr("Save As"), startingFolder(), sceneFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Added by the dialog, so that it asks before replacing the file that is really written.
    dialog.setDefaultSuffix("carom");
    dialog.selectFile(m_path.isEmpty() ? "scene.carom" : m_path);
    return dialog.exec() == QDialog::Accepted && saveAs(dialog.selectedFiles().front());
}

bool SceneFiles::saveAs(const QString& path)
{
    commitTyping();
    if (isLevelFile(path)) {
        report(tr("The scene was not saved."),
               tr("%1 would be taken for a level. Give it the extension .carom.").arg(path));
        return false;
    }
    if (const auto error = saveScene(m_document.settled(), path)) {
        report(tr("The scene could not be saved. Your work is still open."), error->message());
        return false;
    }
    m_document.history().setClean();
    setPath(path);
    remember(path);
    return true;
}

void SceneFiles::exportFile(
    const QString& title, const QList<FileType>& types,
    const std::function<std::optional<FileError>(const QString&, const ProgressReport&)>& write)
{
    QStringList filters;
    for (const FileType& type : types)
        filters << QString("%1 (*.%2)").arg(type.name, type.extension);
    QFileDialog dialog(&m_window, title, startingFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().extension);
    connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(types[filters.indexOf(filter)].extension);
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().front();
    std::optional<FileError> error;
    if (QFileInfo(path) == QFileInfo(m_path))
        error = {path, {}, tr("is the open scene")};
    else
        runLongTask(m_window, tr("Writing %1…").arg(QFileInfo(path).fileName()),
                    [&](const ProgressReport& progress) { error = write(path, progress); });
    if (error)
        report(tr("The file could not be written."), error->message());
}

bool SceneFiles::mayLetGo()
{
    commitTyping();
    if (m_document.history().isClean())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Unsaved changes"),
                    tr("Save the changes to “%1”?").arg(shownName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QStringList SceneFiles::recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void SceneFiles::clearRecentFiles()
{
    QSettings().remove("recentFiles");
}

QStringList SceneFiles::examples()
{
    QStringList paths = QDir(":/examples").entryList(QDir::Files, QDir::Name);
    for (QString& path : paths)
        path.prepend(":/examples/");
    return paths;
}

void SceneFiles::setPath(const QString& path)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_window.setWindowTitle(shownName().replace("[*]", "[*][*]") + "[*]");
    emit pathChanged(m_path);
}

void SceneFiles::remember(const QString& path)
{
    constexpr qsizetype mostRecent = 10;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList recent = recentFiles();
    recent.removeAll(absolute);
    recent.prepend(absolute);
    QSettings().setValue("recentFiles", recent.mid(0, mostRecent));
}

void SceneFiles::report(const QString& headline, const QString& details)
{
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Carom"), headline + "\n\n" + details,
                                QMessageBox::Ok, &m_window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString SceneFiles::shownName() const
{
    if (!m_path.isEmpty())
        return QFileInfo(m_path).fileName();
    const Scene& scene = m_document.settled();
    const QString& title = scene.settings().title;
    if (title.isEmpty() && !scene.levels().isEmpty())
        return QFileInfo(linkOf(scene.object(scene.levels().front())).file).fileName();
    return title.isEmpty() ? tr("Untitled") : title;
}

QString SceneFiles::startingFolder() const
{
    const QString last = m_path.isEmpty() ? recentFiles().value(0) : m_path;
    return last.isEmpty() ? QString() : QFileInfo(last).path();
}

} // namespace carom
