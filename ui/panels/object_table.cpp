#include "ui/panels/object_table.h"

#include "core/model/object_type.h"
#include "ui/render/icons.h"

#include <QGuiApplication>
#include <QPalette>

namespace carom {

ObjectTable::ObjectTable(Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document)
{
    connect(&document, &Document::edited, this, &ObjectTable::refresh);
    refresh();
}

QVariant ObjectTable::data(const QModelIndex& index, int role) const
{
    const Scene& scene = m_document.settled();
    const Key key = keyAt(index.row());
    if (!scene.has(key))
        return {};
    const Object& object = scene.object(key);
    const int column = index.column();
    if (column == Shown || column == Locked) {
        const bool marked = column == Shown ? object.hidden : object.locked;
        if (role == Qt::DecorationRole) {
            const QIcon shown = icon(column == Shown ? (marked ? "hidden" : "shown")
                                                     : (marked ? "locked" : "unlocked"));
            // The usual state is faint, so that the unusual one stands out.
            return marked ? shown
                          : QIcon(shown.pixmap({16, 16}, qGuiApp->devicePixelRatio(),
                                               QIcon::Disabled));
        }
        if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
            return column == Shown ? (marked ? tr("Show") : tr("Hide"))
                                   : (marked ? tr("Unlock") : tr("Lock"));
    } else if (role == Qt::DisplayRole || role == Qt::EditRole) {
        if (column == Name)
            return object.name();
        return scene.value(key).as<Missing>() ? tr("undefined")
                                              : object.type->spec().title.toLower();
    } else if (role == Qt::DecorationRole && column == Name) {
        return icon(object.type->spec().name);
    } else if (role == Qt::ForegroundRole && (column == Type || object.hidden)) {
        return QGuiApplication::palette().placeholderText();
    }
    return {};
}

Qt::ItemFlags ObjectTable::flags(const QModelIndex& index) const
{
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (index.column() == Name ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ObjectTable::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    const QString reason = m_document.rename(keyAt(index.row()), value.toString());
    if (!reason.isEmpty())
        emit refused(reason);
    return reason.isEmpty();
}

void ObjectTable::toggle(const QModelIndex& index)
{
    bool Object::*flag = index.column() == Shown ? &Object::hidden : &Object::locked;
    m_document.editObject(data(index, Qt::ToolTipRole).toString(), keyAt(index.row()),
                          [flag](Object& object) { object.*flag = !(object.*flag); });
}

void ObjectTable::refresh()
{
    std::vector<Key> keys = m_document.settled().keys();
    if (keys != m_keys) {
        beginResetModel();
        m_keys = std::move(keys);
        endResetModel();
    } else if (!keys.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

QIcon ObjectTable::icon(const char* name) const
{
    QIcon& known = m_icons[name];
    if (known.isNull())
        known = themedIcon(name);
    return known;
}

} // namespace carom
