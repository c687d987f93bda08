#pragma once

#include <QPlainTextEdit>

namespace carom {

/// A few lines of text that are entered as one line is. Shift+Enter starts a new one.
class ParagraphEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ParagraphEdit(QWidget* parent = nullptr);

    void setValue(const QString& text);

signals:
    void entered(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void finish();
};

} // namespace carom
