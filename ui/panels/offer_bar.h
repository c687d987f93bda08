#pragma once

#include "core/model/edits/offers.h"
#include "ui/document/document.h"

#include <QFrame>

class QAction;

namespace carom {

/// An action for each construction that can be built on the selection.
QList<QAction*> offerActions(Document& document, QObject* parent);

/// Floats at the top of its parent while two things are selected, with what can be built on them.
class OfferBar : public QFrame {
    Q_OBJECT

public:
    OfferBar(Document& document, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refill();
    void recenter();

    Document& m_document;
};

} // namespace carom
