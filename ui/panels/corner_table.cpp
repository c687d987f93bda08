#include "ui/panels/corner_table.h"

#include "core/model/edits/corners.h"
#include "core/model/edits/moving.h"
#include "core/model/node.h"
#include "ui/panels/number_edit.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace carom {

CornerTable::CornerTable(Document& document, Key key, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_key(key)
{
    refresh();
}

void CornerTable::refresh()
{
    const int count = int(m_document.scene().object(m_key).cornerCount());
    if (count == m_rowCount) {
        emit dataChanged(index(0, 0), index(count - 1, 1));
        return;
    }
    beginResetModel();
    m_rowCount = count;
    endResetModel();
}

QVariant CornerTable::data(const QModelIndex& index, int role) const
{
    const auto place = placeOf(index.row());
    if (!place || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    return editableText(Node(m_document.scene(), m_key).position(*place)[index.column()]);
}

QVariant CornerTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::DisplayRole && orientation == Qt::Horizontal)
        return section == 0 ? "x" : "y";
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags CornerTable::flags(const QModelIndex& index) const
{
    const auto place = placeOf(index.row());
    const bool movable = place && movableSource(m_document.scene(), {m_key, place});
    return movable ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                   : Qt::NoItemFlags;
}

bool CornerTable::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const auto number = parseTypedNumber(value.toString());
    const auto place = placeOf(index.row());
    if (!number || !place || value == data(index, role))
        return false;
    m_document.edit(tr("Move Vertex"), [&](const Scene& scene, Selection& /*selection*/) {
        Vec2 point = Node(scene, m_key).position(*place);
        point[index.column()] = *number;
        Draft draft(scene);
        moveVertex(draft, {m_key, place}, point);
        return std::move(draft).finish();
    });
    return true;
}

bool CornerTable::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const int pressed = static_cast<QKeyEvent*>(event)->key();
    if (pressed != Qt::Key_Insert && pressed != Qt::Key_Delete && pressed != Qt::Key_Backspace)
        return false;
    // Or the window would delete the whole shape.
    event->accept();
    auto* view = static_cast<QAbstractItemView*>(watched);
    const int row = std::max(view->currentIndex().row(), 0);
    const auto place = placeOf(row);
    if (event->type() != QEvent::KeyPress || !place || m_document.settled().object(m_key).locked)
        return true;
    const bool adds = pressed == Qt::Key_Insert;
    m_document.edit(adds ? tr("Add Corner") : tr("Remove Corner"), [&](const Scene& scene,
                                                                       Selection& /*selection*/) {
        return adds ? addCornerAfter(scene, {m_key, place}) : removeCorner(scene, {m_key, place});
    });
    view->setCurrentIndex(index(std::min(row + int(adds), m_rowCount - 1), 0));
    return true;
}

std::optional<Place> CornerTable::placeOf(int row) const
{
    const Scene& scene = m_document.scene();
    if (!scene.has(m_key) || scene.value(m_key).as<Missing>())
        return std::nullopt;
    auto index = std::size_t(row);
    const std::vector<Field>& fields = scene.object(m_key).fields;
    for (int field = 0; field < std::ssize(fields); ++field) {
        const auto* rings = std::get_if<Rings>(&fields[field]);
        for (int ring = 0; rings && ring < rings->size(); ++ring) {
            if (index < rings->at(ring).points.size())
                return Place{field, ring, index};
            index -= rings->at(ring).points.size();
        }
    }
    return std::nullopt;
}

} // namespace carom
