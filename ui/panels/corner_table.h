#pragma once

#include "ui/document/document.h"

#include <QAbstractTableModel>

namespace carom {

/// The corners of a polyline or polygon, holes included, as rows of x and y to type over.
class CornerTable : public QAbstractTableModel {
    Q_OBJECT

public:
    CornerTable(Document& document, Key key, QObject* parent);

    /// Call when the scene has changed.
    void refresh();

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : m_rowCount;
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : 2;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// For the view: Insert adds a corner after the current one, and Delete removes it.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// None if the row is gone.
    std::optional<Place> placeOf(int row) const;

    Document& m_document;
    Key m_key;
    int m_rowCount = 0;
};

} // namespace carom
