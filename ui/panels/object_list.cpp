#include "ui/panels/object_list.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace carom {

ObjectList::ObjectList(Document& document, QWidget* parent)
    : QTableView(parent), m_document(document), m_table(new ObjectTable(document, this))
{
    setAccessibleName(tr("Objects"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked);
    setIconSize({16, 16});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setModel(m_table);
    QHeaderView& columns = *horizontalHeader();
    columns.hide();
    columns.setMinimumSectionSize(1);
    columns.setSectionResizeMode(ObjectTable::Name, QHeaderView::Stretch);
    columns.resizeSection(ObjectTable::Type, fontMetrics().horizontalAdvance("perpendicular") + 12);
    columns.resizeSection(ObjectTable::Shown, 24);
    columns.resizeSection(ObjectTable::Locked, 26);

    connect(m_table, &ObjectTable::refused, this, &ObjectList::refused);
    connect(m_table, &ObjectTable::modelReset, this, &ObjectList::showSelection);
    connect(&document, &Document::selectionChanged, this, &ObjectList::showSelection);
}

void ObjectList::renameSelected()
{
    if (const auto key = m_document.onlySelected())
        edit(m_table->index(m_table->rowOf(*key), ObjectTable::Name));
}

void ObjectList::mousePressEvent(QMouseEvent* event)
{
    if (!toggleAt(event->pos()))
        QTableView::mousePressEvent(event);
}

void ObjectList::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!toggleAt(event->pos()))
        QTableView::mouseDoubleClickEvent(event);
}

void ObjectList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (m_syncing)
        return;
    const QScopedValueRollback guard(m_syncing, true);
    Selection keys;
    for (const QItemSelection ranges = selectionModel()->selection();
         const QItemSelectionRange& range : ranges)
        for (int row = range.top(); row <= range.bottom(); ++row)
            keys.push_back(m_table->keyAt(row));
    m_document.select(std::move(keys));
}

bool ObjectList::toggleAt(const QPoint& position)
{
    const QModelIndex index = indexAt(position);
    if (index.column() < ObjectTable::Shown)
        return false;
    m_table->toggle(index);
    return true;
}

void ObjectList::showSelection()
{
    if (m_syncing)
        return;
    const QScopedValueRollback guard(m_syncing, true);
    Selection keys = m_document.selection();
    if (!std::ranges::is_sorted(keys))
        std::ranges::sort(keys);
    // Qt's selections slow down with the square of their ranges.
    constexpr qsizetype mostRanges = 500;
    QItemSelection ranges;
    for (std::size_t first = 0, last = 0; first < keys.size() && ranges.size() < mostRanges;
         first = ++last) {
        const int row = m_table->rowOf(keys[first]);
        while (last + 1 < keys.size() &&
               m_table->keyAt(row + int(last + 1 - first)) == keys[last + 1])
            ++last;
        ranges.push_back({m_table->index(row, 0),
                          m_table->index(row + int(last - first), ObjectTable::ColumnCount - 1)});
    }
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (keys.size() == 1)
        selectionModel()->setCurrentIndex(ranges.front().topLeft(), QItemSelectionModel::NoUpdate);
}

} // namespace carom
