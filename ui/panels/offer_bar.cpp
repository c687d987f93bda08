#include "ui/panels/offer_bar.h"

#include "core/model/object_type.h"
#include "ui/document/selection_edits.h"
#include "ui/render/icons.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace carom {

QList<QAction*> offerActions(Document& document, QObject* parent)
{
    QList<QAction*> actions;
    for (const Offer& offer : offersFor(document.settled(), document.selection())) {
        const ObjectType::Spec& type = offer.object.type->spec();
        auto* action =
            new QAction(themedIcon(type.name), QString(offer.text).replace("&", "&&"), parent);
        action->setIconText(type.title);
        action->setToolTip("<nobr>" + offer.text.toHtmlEscaped() + "</nobr>");
        QObject::connect(action, &QAction::triggered, &document,
                         [&document, offer] { build(document, offer); });
        actions << action;
    }
    return actions;
}

OfferBar::OfferBar(Document& document, QWidget* parent) : QFrame(parent), m_document(document)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(2);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
    parent->installEventFilter(this);
    connect(&document, &Document::selectionChanged, this, &OfferBar::refill);
    connect(&document, &Document::edited, this, &OfferBar::refill);
}

bool OfferBar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        recenter();
    return QFrame::eventFilter(watched, event);
}

void OfferBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

void OfferBar::refill()
{
    while (const QLayoutItem* item = layout()->takeAt(0)) {
        // It may be the one that was just clicked.
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    if (m_document.selection().size() == 2) {
        for (const QList<QAction*> actions = offerActions(m_document, this);
             QAction * action : actions) {
            auto* button = new QToolButton(this);
            action->setParent(button);
            button->setDefaultAction(action);
            button->setAutoRaise(true);
            button->setIconSize({20, 20});
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            layout()->addWidget(button);
            button->show();
        }
    }
    setVisible(!layout()->isEmpty());
    recenter();
}

void OfferBar::recenter()
{
    adjustSize();
    move((parentWidget()->width() - width()) / 2, 12);
}

} // namespace carom
