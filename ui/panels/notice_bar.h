#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace carom {

/// A strip above the canvas, for a question that can wait. Any button puts it away.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString text;
        std::function<void()> act;
    };

    explicit NoticeBar(QWidget* parent = nullptr);

    void ask(const QString& text, const std::vector<Answer>& answers);
    /// Empty while it is put away.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QHBoxLayout* m_row;
    QLabel* m_text;
};

} // namespace carom
