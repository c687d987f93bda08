#include "ui/panels/paragraph_edit.h"

#include "ui/panels/line_edit.h"

namespace carom {

ParagraphEdit::ParagraphEdit(QWidget* parent) : QPlainTextEdit(parent)
{
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(4 * fontMetrics().lineSpacing() + 12);
}

void ParagraphEdit::setValue(const QString& text)
{
    if (text != toPlainText() && !document()->isModified())
        setPlainText(text);
}

bool ParagraphEdit::event(QEvent* event)
{
    return (document()->isModified() || !claimsUndoKey(*event)) && QPlainTextEdit::event(event);
}

void ParagraphEdit::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QPlainTextEdit::keyPressEvent(event);
    else if (event->modifiers() & Qt::ShiftModifier)
        insertPlainText("\n");
    else
        finish();
}

void ParagraphEdit::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    finish();
}

void ParagraphEdit::finish()
{
    if (!document()->isModified())
        return;
    document()->setModified(false);
    emit entered(toPlainText());
}

} // namespace carom
