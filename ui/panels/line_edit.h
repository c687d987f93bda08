#pragma once

#include <QKeyEvent>
#include <QLineEdit>

namespace carom {

/// With nothing half typed, undo and redo are meant for the scene and not for the box.
class LineEdit : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride && !isModified()) {
            const auto* press = static_cast<QKeyEvent*>(event);
            if (press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo))
                return false;
        }
        return QLineEdit::event(event);
    }
};

} // namespace carom
