#pragma once

#include <QKeyEvent>
#include <QLineEdit>

namespace carom {

/// Whether the event asks a box if it wants undo or redo for itself.
inline bool claimsUndoKey(const QEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto& press = static_cast<const QKeyEvent&>(event);
    return press.matches(QKeySequence::Undo) || press.matches(QKeySequence::Redo);
}

/// With nothing half typed, undo and redo are meant for the scene and not for the box.
class LineEdit : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

protected:
    bool event(QEvent* event) override
    {
        return (isModified() || !claimsUndoKey(*event)) && QLineEdit::event(event);
    }
};

} // namespace carom
