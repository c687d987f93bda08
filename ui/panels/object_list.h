#pragma once

#include "ui/panels/object_table.h"

#include <QTableView>

namespace carom {

/// Every object, to select, rename, hide and lock. A table, since a tree lays out all its rows.
class ObjectList : public QTableView {
    Q_OBJECT

public:
    explicit ObjectList(Document& document, QWidget* parent = nullptr);

    void renameSelected();

    QSize sizeHint() const override { return {290, 180}; }

signals:
    void refused(const QString& reason);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;

private:
    bool toggleAt(const QPoint& position);
    void showSelection();

    Document& m_document;
    ObjectTable* m_table;
    bool m_syncing = false;
};

} // namespace carom
