#pragma once

#include "app/window/files/scene_files.h"
#include "ui/document/checker.h"
#include "ui/document/level_watcher.h"
#include "ui/document/playback.h"

#include <QMainWindow>

namespace carom {

class Autosave;
class Canvas;
class Inspector;
class Layout;
class LevelPanel;
class ObjectList;
class ProblemsPanel;
class Timeline;
class ToolPalette;
class WorkingPanel;

/// Puts the canvas and the panels together round one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    Playback& playback() { return m_playback; }
    SceneFiles& files() { return m_files; }
    Canvas& canvas() { return *m_canvas; }
    ToolPalette& tools() { return *m_tools; }
    Timeline& timeline() { return *m_timeline; }
    ObjectList& objectList() { return *m_objectList; }
    Inspector& inspector() { return *m_inspector; }
    WorkingPanel& working() { return *m_working; }
    LevelPanel& levelPanel() { return *m_levelPanel; }
    ProblemsPanel& problems() { return *m_problems; }
    Checker& checker() { return m_checker; }
    Autosave& autosave() { return *m_autosave; }
    Layout& panelLayout() { return *m_layout; }

    /// Says in the status bar what was done.
    void tell(const QString& news);
    /// Says in the status bar why something was not done.
    void explainRefusal(const QString& reason);
    /// Shows the dock that holds the panel.
    static void reveal(QWidget& panel);

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeCenter();
    void connectProblems();
    void addStatusBar();

    Document m_document;
    Playback m_playback{m_document};
    LevelWatcher m_levelWatcher{m_document};
    Checker m_checker{m_document};
    SceneFiles m_files{m_document, *this};
    Canvas* m_canvas;
    ToolPalette* m_tools;
    Timeline* m_timeline;
    ObjectList* m_objectList;
    Inspector* m_inspector;
    WorkingPanel* m_working;
    LevelPanel* m_levelPanel;
    ProblemsPanel* m_problems;
    Layout* m_layout = nullptr;
    Autosave* m_autosave = nullptr;
};

} // namespace carom
