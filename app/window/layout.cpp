#include "app/window/layout.h"

#include "app/window/main_window.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/inspector.h"
#include "ui/panels/level_panel.h"
#include "ui/panels/notice_bar.h"
#include "ui/panels/object_list.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/timeline.h"
#include "ui/panels/working_panel.h"
#include "ui/tools/tool_palette.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QScreen>
#include <QSettings>

namespace carom {
namespace {

constexpr QSize usualSize(1400, 900);

/// Null if nothing in it takes the keyboard.
QWidget* firstStopIn(QWidget* panel)
{
    QList<QWidget*> widgets = panel->findChildren<QWidget*>();
    // An inspector is itself a stop, but only to scroll.
    if (!qobject_cast<QScrollArea*>(panel))
        widgets.prepend(panel);
    const auto found = std::ranges::find_if(widgets, [panel](const QWidget* widget) {
        return widget->isEnabled() && widget->isVisibleTo(panel) &&
               (widget->focusPolicy() & Qt::TabFocus);
    });
    return found == widgets.end() ? nullptr : *found;
}

} // namespace

Layout::Layout(MainWindow& window)
    : QObject(&window), m_window(window),
      m_layers(addDock("layers", tr("Layers"), &window.levelPanel())),
      m_objects(addDock("objects", tr("Objects"), &window.objectList())),
      m_inspector(addDock("inspector", tr("Inspector"), &window.inspector())),
      m_working(addDock("working", tr("Working"), &window.working())),
      m_problems(addDock("problems", tr("Problems"), &window.problems()))
{
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setDocumentMode(true);
    window.setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::North);
    // The frame's size is not known yet, and a status bar off the screen would never be read.
    window.resize(usualSize.boundedTo(0.9 * window.screen()->availableSize()));
    titleTabs();
    arrange();

    connect(&window.document(), &Document::edited, this, &Layout::followLevels);
    connect(&window.document(), &Document::wasReset, this, [this] {
        const Scene& scene = m_window.document().settled();
        (scene.levels().isEmpty() || !scene.nonWalls().isEmpty() ? m_working : m_problems)->raise();
    });
    connect(m_problems, &QDockWidget::visibilityChanged, &window.checker(), &Checker::setActive);
    connect(m_problems, &QDockWidget::visibilityChanged, &window.canvas(), &Canvas::redraw);
}

void Layout::save() const
{
    QSettings settings;
    settings.beginGroup("layout");
    settings.setValue("geometry", m_window.saveGeometry());
    settings.setValue("docks", m_window.saveState());
    for (const auto& [name, action] : m_switches.asKeyValueRange())
        settings.setValue(name, action->isChecked());
}

void Layout::restore()
{
    QSettings settings;
    settings.beginGroup("layout");
    if (!m_window.restoreGeometry(settings.value("geometry").toByteArray()) &&
        m_window.size() != usualSize)
        m_window.setWindowState(Qt::WindowMaximized);
    m_window.restoreState(settings.value("docks").toByteArray());
    m_layers->setVisible(m_hadLevel);
    for (const auto& [name, action] : m_switches.asKeyValueRange())
        action->setChecked(settings.value(name, true).toBool());
}

void Layout::reset()
{
    for (const QList<QDockWidget*> all = docks(); QDockWidget * dock : all)
        m_window.removeDockWidget(dock);
    m_window.tools().show();
    arrange();
    shareRightSide();
    m_window.resizeDocks({m_working}, {m_window.working().sizeHint().height()}, Qt::Vertical);
    m_window.resizeDocks({m_inspector}, {m_window.inspector().sizeHint().width()}, Qt::Horizontal);
}

void Layout::focusNext(int direction)
{
    QList<QWidget*> panels{&m_window.canvas()};
    for (const QList<NoticeBar*> bars = m_window.findChildren<NoticeBar*>(); NoticeBar * bar : bars)
        if (bar->isVisible())
            panels << bar;
    for (const QList<QDockWidget*> all = docks(); const QDockWidget* dock : all)
        if (!dock->isHidden())
            panels << dock->widget();
    if (m_window.timeline().isVisible())
        panels << &m_window.timeline();
    panels.removeIf([](QWidget* panel) { return !firstStopIn(panel); });

    const auto holder = std::ranges::find_if(panels, [](const QWidget* panel) {
        return panel->isAncestorOf(QApplication::focusWidget());
    });
    const qsizetype place = holder == panels.end() ? 0 : holder - panels.begin();
    QWidget* next = panels[(place + direction + panels.size()) % panels.size()];
    if (qobject_cast<QDockWidget*>(next->parentWidget()))
        MainWindow::reveal(*next);
    // So that the style shows where the keyboard is, as it does after Tab.
    m_window.setAttribute(Qt::WA_KeyboardFocusChange);
    firstStopIn(next)->setFocus(Qt::TabFocusReason);
}

QDockWidget* Layout::addDock(const QString& name, const QString& title, QWidget* panel)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setWidget(panel);
    auto* heading = new QLabel(title);
    QFont bold = m_window.font();
    bold.setWeight(QFont::DemiBold);
    heading->setFont(bold);
    heading->setContentsMargins(12, 6, 12, 6);
    const auto light = [dock, heading](const QWidget* /*old*/, const QWidget* focused) {
        heading->setForegroundRole(dock->isAncestorOf(focused) ? QPalette::WindowText
                                                               : QPalette::PlaceholderText);
    };
    light(nullptr, nullptr);
    connect(qApp, &QApplication::focusChanged, heading, light);
    dock->setTitleBarWidget(heading);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    return dock;
}

void Layout::arrange()
{
    for (QDockWidget* dock : {m_layers, m_objects, m_inspector}) {
        m_window.addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->setVisible(dock != m_layers || m_hadLevel);
    }
    for (QDockWidget* dock : {m_working, m_problems}) {
        m_window.addDockWidget(Qt::BottomDockWidgetArea, dock);
        dock->show();
    }
    m_window.tabifyDockWidget(m_working, m_problems);
    m_working->raise();
}

void Layout::shareRightSide()
{
    const int height = m_window.height();
    m_window.resizeDocks({m_layers, m_objects, m_inspector},
                         {height * 38 / 100, height * (m_hadLevel ? 15 : 28) / 100,
                          height * (m_hadLevel ? 40 : 65) / 100},
                         Qt::Vertical);
}

void Layout::followLevels()
{
    const bool hasLevel = !m_window.document().settled().levels().isEmpty();
    if (std::exchange(m_hadLevel, hasLevel) == hasLevel)
        return;
    m_layers->setVisible(hasLevel);
    if (!hasLevel)
        return;
    const Inspector& inspector = m_window.inspector();
    m_window.resizeDocks(
        {m_layers},
        {std::max(inspector.sizeHint().width(), m_window.isVisible() ? inspector.width() : 0)},
        Qt::Horizontal);
    shareRightSide();
}

/// A tab is the title of each of the two docks that share the bottom.
void Layout::titleTabs()
{
    for (QDockWidget* dock : {m_working, m_problems}) {
        const std::unique_ptr<QWidget> heading(dock->titleBarWidget());
        dock->setTitleBarWidget(new QWidget);
    }
    connect(&m_window.working(), &WorkingPanel::subjectNamed, this, [this](const QString& name) {
        constexpr qsizetype longest = 30;
        m_working->setWindowTitle(
            name.isEmpty()
                ? tr("Working")
                : tr("Working: %1").arg(name.simplified().left(longest).replace("&", "&&")));
    });
    connect(&m_window.problems(), &ProblemsPanel::counted, this, [this](int count) {
        m_problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%L1)").arg(count));
    });
}

} // namespace carom
