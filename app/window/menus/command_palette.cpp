#include "app/window/menus/command_palette.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace carom {
namespace {

/// Lower is better. None unless each typed word is in the entry, if only as scattered letters.
std::optional<int> rankOf(const MenuEntry& entry, const QStringList& words)
{
    int rank = entry.enabled ? 0 : 1000;
    for (const QString& word : words) {
        QStringList letters;
        for (const QChar letter : word)
            letters << QRegularExpression::escape(QString(letter));
        const auto has = [](const QString& text, const QString& pattern) {
            return text.contains(
                QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::UseUnicodePropertiesOption));
        };
        const QString whole = letters.join(QString());
        const std::array tries{has(entry.text, u'^' + whole + "…?$"),
                               has(entry.text, u'^' + whole),
                               has(entry.text, "\\b" + whole),
                               has(entry.text, whole),
                               has(entry.menu, u'^' + whole),
                               has(entry.action->toolTip(), "\\b" + whole),
                               has(entry.text, "\\b" + letters.join("(?:.*\\b)?"))};
        const auto* const best = std::ranges::find(tries, true);
        if (best == tries.end())
            return std::nullopt;
        rank += int(best - tries.begin());
    }
    return rank;
}

} // namespace

CommandPalette::CommandPalette(QMainWindow& window)
    : QFrame(&window, Qt::Popup), m_entries(entriesOf(*window.menuBar())), m_typed(new QLineEdit),
      m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    setAccessibleName(tr("Find a command"));
    m_typed->setAccessibleName(accessibleName());
    m_typed->setPlaceholderText(tr("Type the name of a command, tool or example"));
    m_typed->setTextMargins(4, 4, 4, 4);
    m_typed->setMaxLength(40);
    m_typed->installEventFilter(this);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setFrameShape(NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_typed);
    column->addWidget(m_list);
    connect(m_typed, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(m_typed, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);

    resize(QSize(600, 400).boundedTo(window.size()));
    move(window.mapToGlobal(
        QPoint((window.width() - width()) / 2, window.menuBar()->height() + 16)));
    list({});
    m_typed->setFocus();
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool steps = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
                       key == Qt::Key_PageDown;
    if (steps)
        QCoreApplication::sendEvent(m_list, event);
    return steps;
}

void CommandPalette::list(const QString& typed)
{
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    std::vector<std::pair<int, int>> ranked;
    for (int place = 0; place < std::ssize(m_entries); ++place)
        if (const auto rank =
                m_entries[place].action ? rankOf(m_entries[place], words) : std::nullopt)
            ranked.emplace_back(*rank, place);
    std::ranges::sort(ranked);

    m_list->clear();
    for (const auto& [rank, place] : ranked) {
        const MenuEntry& entry = m_entries[place];
        auto* item =
            new QTreeWidgetItem(m_list, {entry.text + (entry.action->isChecked() ? "  ✓" : ""),
                                         keysOf(*entry.action) + "   ", entry.menu + "  "});
        item->setData(0, Qt::UserRole, place);
        item->setSizeHint(0, {0, fontMetrics().height() + 10});
        item->setTextAlignment(1, Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
        item->setForeground(2, palette().placeholderText());
        item->setDisabled(!entry.enabled);
    }
    if (ranked.empty())
        (new QTreeWidgetItem(m_list, {tr("No command has that name.")}))->setDisabled(true);
    if (!m_list->topLevelItem(0)->isDisabled())
        m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::runCurrent()
{
    const QTreeWidgetItem* item = m_list->currentItem();
    if (!item || item->isDisabled())
        return;
    QAction* action = m_entries[item->data(0, Qt::UserRole).toInt()].action;
    close();
    // Later, once the focus is back where it was.
    if (action)
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

} // namespace carom
