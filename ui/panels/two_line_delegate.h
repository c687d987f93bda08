#pragma once

#include <QStyledItemDelegate>

namespace carom {

/// Shows an item's text with a quieter line of detail beneath. Both are plain text.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    static constexpr int detailRole = Qt::UserRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace carom
