#include "app/window/scene_files.h"

#include "core/io/scene/scene_file.h"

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
    const QString chosen =
        QFileDialog::getOpenFileName(&m_window, tr("Open"), startingFolder(), sceneFilter());
    if (!chosen.isEmpty())
        open(chosen);
}

bool SceneFiles::open(const QString& path)
{
    auto scene = loadScene(path);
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
    setPath(isExample(path) ? QString() : path);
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
    if (const auto error = saveScene(m_document.settled(), path)) {
        report(tr("The scene could not be saved. Your work is still open."), error->message());
        return false;
    }
    m_document.history().setClean();
    setPath(path);
    return true;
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
    if (m_path.isEmpty())
        return;
    constexpr qsizetype mostRecent = 10;
    QStringList recent = recentFiles();
    recent.removeAll(m_path);
    recent.prepend(m_path);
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
    const QString& title = m_document.settled().settings().title;
    return title.isEmpty() ? tr("Untitled") : title;
}

QString SceneFiles::startingFolder() const
{
    const QString last = m_path.isEmpty() ? recentFiles().value(0) : m_path;
    return last.isEmpty() ? QString() : QFileInfo(last).path();
}

} // namespace carom
