#pragma once

#include "ui/document/playback.h"
#include "ui/panels/number_edit.h"

#include <QWidget>

class QAction;
class QHBoxLayout;
class QSpinBox;

namespace carom {

/// Plays, scrubs and steps through a ball's path, and switches its overlays.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// For a menu.
    QList<QAction*> menuActions() const { return {m_play, m_previous, m_next, m_fan, m_fixedStep}; }

private:
    void addTransport(QHBoxLayout& row);
    void addOverlays(QHBoxLayout& row);
    void refresh();

    Document& m_document;
    Playback& m_playback;
    QAction* m_play;
    QAction* m_previous;
    QAction* m_next;
    QAction* m_fan;
    QAction* m_fixedStep;
    NumberEdit* m_clock = nullptr;
    QSpinBox* m_bounces = nullptr;
    QList<QWidget*> m_fanOptions;
    QList<QWidget*> m_stepOptions;
};

} // namespace carom
