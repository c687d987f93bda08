#pragma once

#include "ui/tools/tool_list.h"

#include <QActionGroup>
#include <QToolBar>

namespace carom {

class DrawTool;

/// The tools' buttons. A shape can also be dragged from its button onto the canvas.
class ToolPalette : public QToolBar {
    Q_OBJECT

public:
    explicit ToolPalette(Canvas& canvas, QWidget* parent = nullptr);
    ~ToolPalette() override;

    QList<QAction*> toolActions() const { return m_group.actions(); }
    QString hint() const { return m_hint; }

signals:
    void hintChanged(const QString& hint);

protected:
    /// Flat, like the panels.
    void paintEvent(QPaintEvent* /*event*/) override {}
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void dragSample(DrawTool& tool, const QMouseEvent& event);

    Canvas& m_canvas;
    std::vector<ToolEntry> m_tools;
    QActionGroup m_group{this};
    QHash<QObject*, DrawTool*> m_toolOfButton;
    QString m_hint;
    int m_heightWithNames = 0;
    bool m_carrying = false;
};

} // namespace carom
