#pragma once

#include <QMessageBox>

namespace carom {

/// A box whose words stay plain text, whatever names are among them. It deletes itself.
inline QMessageBox& messageBox(QWidget& window, QMessageBox::Icon icon, const QString& text,
                               QMessageBox::StandardButtons buttons)
{
    auto* box = new QMessageBox(icon, {}, text, buttons, &window);
    box->setTextFormat(Qt::PlainText);
    QObject::connect(box, &QDialog::finished, box, &QObject::deleteLater);
    return *box;
}

inline void reportFailure(QWidget& window, const QString& headline, const QString& details)
{
    messageBox(window, QMessageBox::Warning, headline + "\n\n" + details, QMessageBox::Ok).open();
}

} // namespace carom
