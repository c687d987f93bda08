#include "app/window/main_window.h"

#include "app/window/files/autosave.h"
#include "app/window/files/scene_watcher.h"
#include "app/window/layout.h"
#include "app/window/menus/menus.h"
#include "core/model/explain/numbers.h"
#include "ui/panels/caption.h"
#include "ui/panels/inspector.h"
#include "ui/panels/level_panel.h"
#include "ui/panels/notice_bar.h"
#include "ui/panels/object_list.h"
#include "ui/panels/offer_bar.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/timeline.h"
#include "ui/panels/working_panel.h"
#include "ui/tools/tool_palette.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMimeData>
#include <QStatusBar>
#include <QThreadPool>
#include <QVBoxLayout>

namespace carom {
namespace {

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

QLabel* plainLabel(const QString& text = {})
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

} // namespace

MainWindow::MainWindow()
    : m_canvas(new Canvas(m_document, m_playback)), m_tools(new ToolPalette(*m_canvas)),
      m_timeline(new Timeline(m_document, m_playback)), m_objectList(new ObjectList(m_document)),
      m_inspector(new Inspector(m_document)), m_working(new WorkingPanel(m_document, m_playback)),
      m_levelPanel(new LevelPanel(m_document, m_levelWatcher)),
      m_problems(new ProblemsPanel(m_document, m_checker))
{
    setAcceptDrops(true);
    setCentralWidget(makeCenter());
    addToolBar(Qt::LeftToolBarArea, m_tools);
    m_layout = new Layout(*this);
    connectProblems();
    addStatusBar();
    Menus::addTo(*this);
    new OfferBar(m_document, m_canvas);

    connect(m_canvas, &Canvas::refused, this, &MainWindow::explainRefusal);
    connect(m_levelPanel, &LevelPanel::anotherLevelShown, m_canvas, &Canvas::fitAll);
    connect(m_objectList, &ObjectList::refused, this, &MainWindow::explainRefusal);
    connect(m_inspector, &Inspector::refused, this, &MainWindow::explainRefusal);
    connect(m_levelPanel, &LevelPanel::refused, this, &MainWindow::explainRefusal);
    connect(&m_levelWatcher, &LevelWatcher::failed, this, &MainWindow::explainRefusal);
    connect(m_canvas, &Canvas::editRequested, this, [this] {
        reveal(*m_inspector);
        m_inspector->takeKeyboard();
    });
    m_canvas->setFocus();
}

/// Child widgets would otherwise outlive the document that they show.
MainWindow::~MainWindow()
{
    m_document.history().disconnect();
    delete m_tools;
    qDeleteAll(m_layout->docks());
    delete m_layout;
    delete takeCentralWidget();
    // Abandoned work may still be using the application's fonts.
    m_checker.cancel();
    m_levelWatcher.cancel();
    backgroundPool().waitForDone();
}

void MainWindow::tell(const QString& news)
{
    constexpr int milliseconds = 10'000;
    statusBar()->showMessage(news, milliseconds);
}

void MainWindow::explainRefusal(const QString& reason)
{
    tell("⚠ " + reason);
}

void MainWindow::reveal(QWidget& panel)
{
    panel.parentWidget()->show();
    panel.parentWidget()->raise();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayLetGo());
    if (!event->isAccepted())
        return;
    m_autosave->forget();
    m_layout->save();
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_canvas->setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (droppedFile(*event).isEmpty())
        return;
    // Accepting a move would tell the file manager to delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the other program is not kept waiting by a prompt.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { m_files.open(path); });
}

QWidget* MainWindow::makeCenter()
{
    auto* center = new QWidget;
    auto* column = new QVBoxLayout(center);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* recovery = new NoticeBar;
    auto* fileChange = new NoticeBar;
    m_autosave = new Autosave(m_document, m_files, *recovery);
    connect(new SceneWatcher(m_document, m_files, *fileChange), &SceneWatcher::reloaded, this,
            &MainWindow::tell);
    column->addWidget(recovery);
    column->addWidget(fileChange);
    column->addWidget(new Caption(m_document));
    column->addWidget(m_canvas, 1);
    column->addWidget(m_timeline);
    return center;
}

void MainWindow::connectProblems()
{
    connect(&m_files, &SceneFiles::originChanged, &m_checker,
            [this] { m_checker.setScenePath(m_files.path()); });
    connect(m_canvas, &Canvas::drawingOverlays, m_problems, [this](Page& page) {
        if (m_checker.isActive())
            m_problems->illustrate(page);
    });
    connect(m_problems, &ProblemsPanel::marksChanged, m_canvas, [this] {
        if (m_checker.isActive())
            m_canvas->redraw();
    });
    connect(m_problems, &ProblemsPanel::placeChosen, m_canvas,
            [this](const Box& box) { m_canvas->setView(m_canvas->view().fitted(box, 40)); });
    connect(m_problems, &ProblemsPanel::refused, this, &MainWindow::explainRefusal);
}

void MainWindow::addStatusBar()
{
    QLabel* hint = plainLabel(m_tools->hint());
    hint->setIndent(8);
    statusBar()->addWidget(hint, 1);
    statusBar()->setSizeGripEnabled(false);
    connect(m_tools, &ToolPalette::hintChanged, hint, &QLabel::setText);

    // Fixed in both directions, so that new text does not lay out the window again.
    QLabel* position = plainLabel();
    position->setFixedSize(fontMetrics().horizontalAdvance("(1000000000.00, 1000000000.00)") + 12,
                           fontMetrics().height());
    position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    position->setIndent(8);
    statusBar()->addPermanentWidget(position);
    connect(m_canvas, &Canvas::pointerMoved, position,
            [position](const Vec2& at) { position->setText(formatPair(at)); });
}

} // namespace carom
