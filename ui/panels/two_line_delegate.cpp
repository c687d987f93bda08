#include "ui/panels/two_line_delegate.h"

#include <QApplication>
#include <QPainter>

namespace carom {

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QStyle& style = *item.widget->style();
    const QRect area =
        style.subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget).adjusted(4, 3, -4, 0);
    const QString title = std::exchange(item.text, {});
    style.drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

    const bool selected = item.state & QStyle::State_Selected;
    const QFontMetrics& metrics = item.fontMetrics;
    const auto drawLine = [&](const QString& text, int line, QPalette::ColorRole role) {
        painter->setPen(item.palette.color(selected ? QPalette::HighlightedText : role));
        painter->drawText(area.left(), area.top() + metrics.ascent() + line * metrics.height(),
                          metrics.elidedText(text.simplified(), Qt::ElideRight, area.width()));
    };
    painter->save();
    drawLine(title, 0, QPalette::Text);
    drawLine(index.data(detailRole).toString(), 1, QPalette::PlaceholderText);
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option,
                                const QModelIndex& /*index*/) const
{
    return {100, 2 * option.fontMetrics.height() + 7};
}

} // namespace carom
