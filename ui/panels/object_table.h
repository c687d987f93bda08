#pragma once

#include "ui/document/document.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace carom {

/// The settled scene's objects, a row each.
class ObjectTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Type, Shown, Locked, ColumnCount };

    ObjectTable(Document& document, QObject* parent);

    Key keyAt(int row) const { return m_keys[row]; }
    int rowOf(Key key) const { return int(std::ranges::lower_bound(m_keys, key) - m_keys.begin()); }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_keys.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// Flips what the Shown or Locked column shows.
    void toggle(const QModelIndex& index);

signals:
    void refused(const QString& reason);

private:
    void refresh();
    QIcon icon(const char* name) const;

    Document& m_document;
    std::vector<Key> m_keys;
    mutable QHash<const char*, QIcon> m_icons;
};

} // namespace carom
