#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace carom {

/// While it lives, the window shows what it is busy with, and takes no input but Esc and Cancel.
/// It lies inside the window, since a dialog would take the focus and flash in the task bar.
class BusySign : public QObject {
    Q_OBJECT

public:
    BusySign(const QString& description, bool cancellable);
    ~BusySign() override;

    /// From 0 to 1. At 0 it is not known.
    void setProgress(double part);
    bool canBeCancelled() const { return m_cancellable; }
    bool wasCancelled() const { return m_cancelled; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void cancel();
    void recenter();

    QPointer<QWidget> m_card;
    QLabel* m_text;
    QProgressBar* m_bar;
    QPushButton* m_cancel;
    bool m_cancellable;
    bool m_cancelled = false;
};

} // namespace carom
