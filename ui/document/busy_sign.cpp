#include "ui/document/busy_sign.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace carom {
namespace {

class SignCard : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::Highlight));
        painter.setBrush(palette().window());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }
};

QWidget* frontWindow()
{
    if (QWidget* dialog = QApplication::activeModalWidget())
        return dialog;
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto found = std::ranges::find_if(
        windows, [](const QWidget* window) { return qobject_cast<const QMainWindow*>(window); });
    return found == windows.end() ? nullptr : *found;
}

} // namespace

BusySign::BusySign(const QString& description, bool cancellable)
    : m_card(new SignCard(frontWindow())), m_text(new QLabel(description)), m_bar(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel"))), m_cancellable(cancellable)
{
    m_text->setTextFormat(Qt::PlainText);
    m_text->setMaximumWidth(420);
    m_bar->setAccessibleName(description);
    m_bar->setRange(0, 0);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(160, 8);
    m_cancel->setFocusPolicy(Qt::NoFocus);
    m_cancel->setAutoDefault(false);
    m_cancel->setToolTip(tr("Stop, and change nothing (Esc)"));
    connect(m_cancel, &QPushButton::clicked, this, &BusySign::cancel);

    auto* row = new QHBoxLayout(m_card);
    row->setContentsMargins(16, 10, 12, 10);
    row->setSpacing(14);
    row->addWidget(m_text);
    row->addWidget(m_bar);
    row->addWidget(m_cancel);
    m_cancel->setVisible(cancellable);
    // The window is not yet up if this is the file that it was started with.
    m_card->window()->show();
    recenter();
    m_card->show();
    QApplication::setOverrideCursor(Qt::BusyCursor);
    qApp->installEventFilter(this);
}

BusySign::~BusySign()
{
    QApplication::restoreOverrideCursor();
    delete m_card;
}

void BusySign::setProgress(double part)
{
    if (part <= 0 || m_cancelled)
        return;
    m_bar->setRange(0, 100);
    m_bar->setValue(int(100 * part));
}

bool BusySign::eventFilter(QObject* watched, QEvent* event)
{
    // A window hands its events on to a widget, and needs them to keep track of the buttons.
    if (watched == m_cancel || watched->isWindowType())
        return false;
    switch (event->type()) {
    case QEvent::Resize:
        if (watched == m_card->parent())
            recenter();
        return false;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            cancel();
        return true;
    case QEvent::Close:
    case QEvent::DragEnter:
    case QEvent::Drop:
        event->ignore();
        return true;
    case QEvent::ShortcutOverride:
        // Accepted, it makes the key an ordinary press.
        event->accept();
        return true;
    case QEvent::ContextMenu:
    case QEvent::InputMethod:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::NativeGesture:
    case QEvent::Shortcut:
    case QEvent::Wheel:
        return true;
    default:
        return false;
    }
}

void BusySign::cancel()
{
    if (!m_cancellable)
        return;
    m_cancelled = true;
    m_text->setText(tr("Cancelling…"));
    m_cancel->setEnabled(false);
}

void BusySign::recenter()
{
    m_card->adjustSize();
    if (const QWidget* window = m_card->parentWidget())
        m_card->move((window->width() - m_card->width()) / 2, window->height() / 3);
}

} // namespace carom
