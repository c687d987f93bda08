#include "ui/panels/problems_panel.h"

#include "core/drawing/check_marks.h"
#include "core/model/explain/numbers.h"
#include "ui/panels/check_options.h"
#include "ui/panels/two_line_delegate.h"
#include "ui/render/icons.h"

#include <QAction>
#include <QGridLayout>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTextDocument>

namespace carom {
namespace {

/// Past this, one fixes the first ones anyway.
constexpr std::size_t mostListed = 2000;
constexpr qsizetype longestMessage = 400;

} // namespace

ProblemsPanel::ProblemsPanel(Document& document, Checker& checker, QWidget* parent)
    : QWidget(parent), m_document(document), m_checker(checker),
      m_options(new CheckOptions(checker)), m_list(new QListWidget), m_status(new QLabel),
      m_fix(new QPushButton(tr("Fix"))), m_accept(new QPushButton),
      m_cancel(new QPushButton(tr("Cancel"))), m_fixAction(new QAction(tr("&Fix Problem"), this)),
      m_acceptAction(new QAction(tr("&Accept or Withdraw Problem…"), this))
{
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setItemDelegate(new TwoLineDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({18, 18});
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setIndent(10);
    m_status->setForegroundRole(QPalette::PlaceholderText);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 3);
    grid->setVerticalSpacing(3);
    grid->addWidget(m_list, 0, 0, 1, 4);
    grid->addWidget(m_status, 1, 0);
    grid->addWidget(m_cancel, 1, 1, Qt::AlignBottom);
    grid->addWidget(m_fix, 1, 2, Qt::AlignBottom);
    grid->addWidget(m_accept, 1, 3, Qt::AlignBottom);
    grid->addWidget(m_options, 0, 4, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);

    // A click would leave the keyboard with a button that is then disabled.
    for (QPushButton* button : {m_fix, m_accept, m_cancel})
        button->setFocusPolicy(Qt::TabFocus);
    m_fix->setToolTip(tr("Change the shapes as the green preview shows"));
    m_accept->setToolTip(tr("Say that this is as intended, so that it no longer counts"));
    m_progressTicker.setInterval(200);
    connect(&m_progressTicker, &QTimer::timeout, this, [this] {
        m_status->setText(tr("Checking… %1%").arg(int(100 * m_checker.progress())));
        m_cancel->show();
    });
    connect(&checker, &Checker::changed, this, &ProblemsPanel::refresh);
    connect(m_options, &CheckOptions::reachChanged, this, &ProblemsPanel::marksChanged);
    connect(&m_reach, &ReachOverlay::improved, this, &ProblemsPanel::marksChanged);
    connect(m_options, &CheckOptions::refused, this, &ProblemsPanel::refused);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_place = 0;
        showStatus();
        showCurrent();
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            goToNextPlace();
    });
    connect(m_list, &QListWidget::itemPressed, this, &ProblemsPanel::goToNextPlace);
    connect(m_fix, &QPushButton::clicked, this, &ProblemsPanel::applyFix);
    connect(m_accept, &QPushButton::clicked, this, &ProblemsPanel::acceptOrWithdraw);
    connect(m_fixAction, &QAction::triggered, m_fix, &QPushButton::click);
    connect(m_acceptAction, &QAction::triggered, m_accept, &QPushButton::click);
    connect(m_cancel, &QPushButton::clicked, &checker, &Checker::cancel);
    refresh();
}

void ProblemsPanel::step(int direction)
{
    m_pendingStep = m_checker.isCurrent() ? 0 : direction;
    const int count = m_listed ? int(std::min(m_listed->findings.size(), mostListed)) : 0;
    if (m_pendingStep != 0 || count == 0)
        return;
    const int row = m_list->currentRow();
    const int next = row < 0 || row >= count ? (direction > 0 ? 0 : count - 1)
                                             : (row + direction + count) % count;
    if (next == row)
        goToNextPlace();
    else
        m_list->setCurrentRow(next);
}

void ProblemsPanel::illustrate(Page& page)
{
    if (!m_listed)
        return;
    if (m_options->showsReach())
        m_reach.illustrate(*m_listed, m_options->radius(), page);
    const Finding* finding = currentFinding();
    markFindings(*m_listed, finding, page);
    if (finding && finding->fix && m_checker.isCurrent() && !m_document.isPreviewing())
        markFix(m_document.settled(), *finding->fix, page);
}

const Finding* ProblemsPanel::currentFinding() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_rows) ? m_rows[row] : nullptr;
}

void ProblemsPanel::refresh()
{
    if (m_checker.result() != m_listed)
        fillList();
    showStatus();
    showCurrent();
    if (m_pendingStep != 0 && m_checker.isCurrent())
        step(m_pendingStep);
}

void ProblemsPanel::fillList()
{
    const QString currentId = currentFinding() ? currentFinding()->id : QString();
    const bool wasAccepted = currentFinding() && !currentFinding()->acceptedBecause.isEmpty();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_list->scrollToTop();
    m_rows.clear();
    m_listed = m_checker.result();
    emit counted(
        m_listed ? int(m_listed->count(Severity::Error) + m_listed->count(Severity::Warning)) : 0);
    if (!m_listed)
        return;

    const auto addRow = [this](const char* icon, const QString& title, const QString& detail) {
        auto* item = new QListWidgetItem(themedIcon(icon), title, m_list);
        item->setData(TwoLineDelegate::detailRole, detail);
        item->setToolTip(Qt::convertFromPlainText(detail, Qt::WhiteSpaceNormal));
        return item;
    };
    for (const auto* findings : {&m_listed->findings, &m_listed->accepted}) {
        const bool accepted = findings == &m_listed->accepted;
        for (const Finding& finding :
             std::span(*findings).first(std::min(findings->size(), mostListed))) {
            QString title =
                tr("%1 at %2 · %3")
                    .arg(finding.size ? finding.check + u' ' + formatNumber(*finding.size)
                                      : finding.check,
                         formatPair(finding.at),
                         accepted ? tr("accepted: %1").arg(finding.acceptedBecause)
                                  : std::array{tr("note"), tr("warning"),
                                               tr("error")}[std::size_t(finding.severity)]);
            if (finding.places.size() > 1)
                title += tr(" · %L1 places").arg(finding.places.size());
            m_rows.push_back(&finding);
            if (QListWidgetItem* item =
                    addRow(accepted ? "accepted"
                                    : std::array{"remark", "warning",
                                                 "error"}[std::size_t(finding.severity)],
                           title, finding.message);
                finding.id == currentId && accepted == wasAccepted)
                m_list->setCurrentItem(item);
        }
    }
    for (const SkippedCheck& skipped : m_listed->skipped)
        addRow("skipped", tr("%1 · skipped").arg(skipped.check), skipped.why)
            ->setFlags(Qt::ItemIsEnabled);
}

void ProblemsPanel::showStatus()
{
    // A quick check is over before the first tick, and nothing flickers.
    if (m_checker.isRunning()) {
        if (!m_progressTicker.isActive())
            m_progressTicker.start();
        return;
    }
    m_progressTicker.stop();
    m_cancel->hide();
    if (!m_checker.settingsProblem().isEmpty())
        m_status->setText(tr("⚠ The settings were not used. %1").arg(m_checker.settingsProblem()));
    else if (m_checker.wasCancelled())
        m_status->setText(
            tr("⚠ The check was cancelled, so this list is incomplete or out of date."));
    else if (const Finding* finding = currentFinding(); finding && m_checker.isCurrent())
        m_status->setText(finding->message.left(longestMessage));
    else if (m_checker.isCurrent() && !m_listed->findings.empty())
        m_status->setText(assumptionsOf(*m_listed));
    else if (m_checker.isCurrent())
        m_status->setText((m_listed->radius
                               ? tr("No problems found. ")
                               : tr("Most checks need a radius; the others found nothing. ")) +
                          assumptionsOf(*m_listed));
    else if (!m_listed)
        m_status->setText(tr("Checking…"));
}

void ProblemsPanel::showCurrent()
{
    const Finding* finding = currentFinding();
    const bool fixable = finding && finding->fix;
    m_fix->setText(fixable ? finding->fix->title : tr("Fix"));
    m_fix->setEnabled(fixable && m_checker.isCurrent());
    m_accept->setText(finding && !finding->acceptedBecause.isEmpty() ? tr("Withdraw")
                                                                     : tr("Accept…"));
    m_accept->setEnabled(finding != nullptr);
    m_fixAction->setEnabled(m_fix->isEnabled());
    m_acceptAction->setEnabled(m_accept->isEnabled());
    emit marksChanged();
}

void ProblemsPanel::goToNextPlace()
{
    const Finding* finding = currentFinding();
    if (!finding)
        return;
    const Vec2& place = finding->places[m_place++ % finding->places.size()];
    const Vec2 reach = Vec2::Constant(finding->extent);
    emit placeChosen({place - reach, place + reach});
}

void ProblemsPanel::applyFix()
{
    const Fix fix = *currentFinding()->fix;
    m_document.edit(fix.title, [&fix](const Scene& scene, Selection& /*selection*/) {
        return fix.edit(scene);
    });
}

void ProblemsPanel::acceptOrWithdraw()
{
    // A copy, since a new result may come in while the question is open.
    const Finding finding = *currentFinding();
    QString problem;
    if (!finding.acceptedBecause.isEmpty()) {
        problem = m_checker.withdraw(finding);
    } else {
        bool answered = false;
        const QString reason = QInputDialog::getText(this, tr("Accept"), tr("Why is this fine?"),
                                                     QLineEdit::Normal, {}, &answered)
                                   .trimmed();
        if (answered)
            problem = reason.isEmpty() ? tr("A finding is accepted only with a reason.")
                                       : m_checker.accept(finding, reason);
    }
    if (!problem.isEmpty())
        emit refused(problem);
}

} // namespace carom
