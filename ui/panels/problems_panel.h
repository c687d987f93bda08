#pragma once

#include "core/drawing/page.h"
#include "ui/document/checker.h"
#include "ui/panels/reach_overlay.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace carom {

class CheckOptions;

/// What the checks find, to go to, fix or accept. They run only while it is in view.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, Checker& checker, QWidget* parent = nullptr);

    /// Goes to the next finding, or with −1 to the one before, as soon as there are any.
    void step(int direction);
    /// The findings, the reachable region and the preview of a fix.
    void illustrate(Page& page);

    QList<QAction*> menuActions() const { return {m_fixAction, m_acceptAction}; }

    QSize sizeHint() const override { return {600, 190}; }

signals:
    void placeChosen(const carom::Box& box);
    void marksChanged();
    void counted(int problems);
    void refused(const QString& reason);

private:
    const Finding* currentFinding() const;
    void refresh();
    void fillList();
    void showStatus();
    void showCurrent();
    void goToNextPlace();
    void applyFix();
    void acceptOrWithdraw();

    Document& m_document;
    Checker& m_checker;
    CheckOptions* m_options;
    QListWidget* m_list;
    QLabel* m_status;
    QPushButton* m_fix;
    QPushButton* m_accept;
    QPushButton* m_cancel;
    QAction* m_fixAction;
    QAction* m_acceptAction;
    ReachOverlay m_reach;
    QTimer m_progressTicker;
    std::shared_ptr<const CheckResult> m_listed;
    std::vector<const Finding*> m_rows; // further rows are skipped checks
    std::size_t m_place = 0;
    int m_pendingStep = 0;
};

} // namespace carom
