#include "ui/panels/notice_bar.h"

#include "ui/render/theme.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace carom {

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent), m_row(new QHBoxLayout(this)), m_text(new QLabel)
{
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    m_row->setContentsMargins(16, 6, 8, 6);
    m_row->addWidget(m_text, 1);
    hide();
}

void NoticeBar::ask(const QString& text, const std::vector<Answer>& answers)
{
    for (const auto buttons = findChildren<QPushButton*>(); QPushButton * button : buttons) {
        button->hide();
        button->deleteLater();
    }
    constexpr qsizetype longest = 400;
    m_text->setText(text.left(longest));
    setAccessibleName(text);
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.text);
        connect(button, &QPushButton::clicked, this, [this, act = answer.act] {
            hide();
            if (act)
                QMetaObject::invokeMethod(this, act, Qt::QueuedConnection);
        });
        m_row->addWidget(button);
    }
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QString NoticeBar::text() const
{
    return isHidden() ? QString() : m_text->text();
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QColor amber = Theme(palette()).color(Ink::Orange);
    painter.fillRect(0, 0, 4, height(), amber);
    amber.setAlphaF(0.14F);
    painter.fillRect(rect(), amber);
}

} // namespace carom
