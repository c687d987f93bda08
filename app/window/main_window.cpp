#include "app/window/main_window.h"

#include "app/window/menus.h"
#include "core/model/explain/numbers.h"
#include "ui/panels/caption.h"
#include "ui/panels/inspector.h"
#include "ui/panels/level_panel.h"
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
#include <QScreen>
#include <QStatusBar>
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
    addDocks();
    addBottomTabs();
    addStatusBar();
    addMenus(*this);
    new OfferBar(m_document, m_canvas);

    connect(m_objectList, &ObjectList::refused, this, &MainWindow::explainRefusal);
    connect(m_inspector, &Inspector::refused, this, &MainWindow::explainRefusal);
    connect(m_levelPanel, &LevelPanel::refused, this, &MainWindow::explainRefusal);
    connect(&m_levelWatcher, &LevelWatcher::failed, this, &MainWindow::explainRefusal);
    connect(m_canvas, &Canvas::editRequested, this, [this] {
        reveal(*m_inspector);
        m_inspector->editText();
    });
    resize(QSize(1400, 900).boundedTo(screen()->availableSize()));
    m_canvas->setFocus();
}

/// Child widgets would otherwise outlive the document that they show.
MainWindow::~MainWindow()
{
    m_document.history().disconnect();
    delete m_tools;
    qDeleteAll(m_docks);
    delete takeCentralWidget();
}

void MainWindow::explainRefusal(const QString& reason)
{
    constexpr int milliseconds = 8000;
    statusBar()->showMessage("⚠ " + reason, milliseconds);
}

void MainWindow::reveal(QWidget& panel)
{
    panel.parentWidget()->show();
    panel.parentWidget()->raise();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayLetGo());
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
    column->addWidget(new Caption(m_document));
    column->addWidget(m_canvas, 1);
    column->addWidget(m_timeline);
    return center;
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* panel,
                                 Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    QLabel* heading = plainLabel(title);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    heading->setFont(bold);
    heading->setContentsMargins(12, 6, 12, 6);
    heading->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    dock->setTitleBarWidget(heading);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    addDockWidget(area, dock);
    m_docks << dock;
    return dock;
}

void MainWindow::addDocks()
{
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* layers = addDock("layers", tr("Layers"), m_levelPanel, Qt::RightDockWidgetArea);
    layers->hide();
    connect(&m_document, &Document::edited, layers, [this, layers, hadLevel = false]() mutable {
        const bool hasLevel = !m_document.settled().levels().isEmpty();
        if (std::exchange(hadLevel, hasLevel) == hasLevel)
            return;
        layers->setVisible(hasLevel);
        if (!hasLevel)
            return;
        resizeDocks(
            {layers},
            {std::max(m_inspector->sizeHint().width(), isVisible() ? m_inspector->width() : 0)},
            Qt::Horizontal);
        resizeDocks(m_docks.first(3),
                    {height() * 42 / 100, height() * 13 / 100, height() * 38 / 100}, Qt::Vertical);
    });
    addDock("objects", tr("Objects"), m_objectList, Qt::RightDockWidgetArea);
    addDock("inspector", tr("Inspector"), m_inspector, Qt::RightDockWidgetArea);
}

void MainWindow::addBottomTabs()
{
    setDocumentMode(true);
    setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::North);
    QDockWidget* working = addDock("working", tr("Working"), m_working, Qt::BottomDockWidgetArea);
    QDockWidget* problems =
        addDock("problems", tr("Problems"), m_problems, Qt::BottomDockWidgetArea);
    tabifyDockWidget(working, problems);
    working->raise();
    for (QDockWidget* dock : {working, problems}) {
        // Its tab is its title.
        const std::unique_ptr<QWidget> heading(dock->titleBarWidget());
        dock->setTitleBarWidget(new QWidget);
    }
    connect(m_working, &WorkingPanel::subjectNamed, working, [working](const QString& name) {
        constexpr qsizetype longest = 30;
        working->setWindowTitle(
            name.isEmpty()
                ? tr("Working")
                : tr("Working: %1").arg(name.simplified().left(longest).replace("&", "&&")));
    });
    connect(m_problems, &ProblemsPanel::counted, problems, [problems](int count) {
        problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%L1)").arg(count));
    });

    connect(problems, &QDockWidget::visibilityChanged, &m_checker, &Checker::setActive);
    connect(problems, &QDockWidget::visibilityChanged, m_canvas, &Canvas::redraw);
    connect(&m_files, &SceneFiles::pathChanged, &m_checker, &Checker::setScenePath);
    connect(&m_document, &Document::wasReset, this, [this, working, problems] {
        const Scene& scene = m_document.settled();
        (scene.levels().isEmpty() || !scene.nonWalls().isEmpty() ? working : problems)->raise();
    });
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
