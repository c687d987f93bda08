#include "ui/tools/tool_palette.h"

#include "ui/render/icons.h"
#include "ui/tools/draw_tool.h"

#include <QMouseEvent>
#include <QToolButton>

namespace carom {

ToolPalette::ToolPalette(Canvas& canvas, QWidget* parent)
    : QToolBar(tr("Tools"), parent), m_canvas(canvas), m_tools(makeTools(canvas))
{
    setObjectName("tools");
    setMovable(false);
    setIconSize({24, 24});
    setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    QFont small = font();
    small.setPointSizeF(0.85 * small.pointSizeF());

    for (const ToolEntry& entry : m_tools) {
        QAction* action = m_group.addAction(themedIcon(entry.icon), entry.name);
        action->setCheckable(true);
        action->setShortcut(entry.key);
        action->setToolTip(QString("<b>%1</b> (%2)<br>%3")
                               .arg(entry.name.toHtmlEscaped(), action->shortcut().toString(),
                                    entry.hint.toHtmlEscaped()));
        connect(action, &QAction::triggered, this, [this, &entry] {
            m_canvas.setTool(entry.tool.get());
            m_canvas.setFocus();
            emit hintChanged(m_hint = entry.hint);
        });
        addAction(action);
        QWidget* button = widgetForAction(action);
        button->setFont(small);
        button->setMinimumWidth(60);
        // Each has a key and a menu entry, and Tab has better places to go.
        button->setFocusPolicy(Qt::NoFocus);
        if (auto* drawing = dynamic_cast<DrawTool*>(entry.tool.get())) {
            m_toolOfButton.insert(button, drawing);
            button->installEventFilter(this);
        }
    }
    QAction* select = m_group.actions().front();
    connect(&canvas, &Canvas::toolFinished, select, &QAction::trigger);
    connect(&canvas.document(), &Document::wasReset, select, &QAction::trigger);
    select->trigger();
}

ToolPalette::~ToolPalette()
{
    m_canvas.setTool(nullptr);
}

/// In a short window the names give way, so that no tool is hidden.
void ToolPalette::resizeEvent(QResizeEvent* event)
{
    QToolBar::resizeEvent(event);
    if (toolButtonStyle() == Qt::ToolButtonTextUnderIcon)
        m_heightWithNames = sizeHint().height();
    setToolButtonStyle(height() < m_heightWithNames ? Qt::ToolButtonIconOnly
                                                    : Qt::ToolButtonTextUnderIcon);
}

bool ToolPalette::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress)
        m_carrying = static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton;
    else if (m_carrying && (type == QEvent::MouseMove || type == QEvent::MouseButtonRelease))
        dragSample(*m_toolOfButton.value(watched), *static_cast<QMouseEvent*>(event));
    return QToolBar::eventFilter(watched, event);
}

/// The pressed button keeps getting the mouse, so the canvas shows the real thing all the way.
void ToolPalette::dragSample(DrawTool& tool, const QMouseEvent& event)
{
    const QPointF position = m_canvas.viewport()->mapFromGlobal(event.globalPosition());
    const Pointer pointer = m_canvas.pointerAt(position, event.modifiers());
    const bool released = event.type() == QEvent::MouseButtonRelease;
    m_carrying = !released;
    if (!m_canvas.viewport()->rect().contains(position.toPoint())) {
        tool.abandon();
        m_canvas.abandonGesture();
    } else if (released) {
        tool.dropSample(pointer);
        if (m_canvas.tool() != m_tools.front().tool.get())
            emit m_canvas.toolFinished();
    } else {
        tool.previewSample(pointer);
    }
    if (released)
        tool.abandon();
}

} // namespace carom
