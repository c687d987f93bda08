#include "ui/panels/number_edit.h"

#include <cmath>

namespace carom {

std::optional<double> parseTypedNumber(QString text)
{
    // 1,000 is a thousand to some and one to others.
    const qsizetype comma = text.indexOf(u',');
    if (comma > 0 && text.trimmed().size() - text.trimmed().indexOf(u',') == 4 &&
        text.left(comma).toDouble() != 0)
        return std::nullopt;
    bool valid = false;
    const double number = text.replace(u'−', u'-').replace(u',', u'.').toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString editableText(double number)
{
    // Far from the origin, more digits go before the point.
    const int wholeDigits = std::abs(number) < 1 ? 0 : int(std::log10(std::abs(number))) + 1;
    return QString::number(number + 0.0, 'g', std::clamp(wholeDigits + 4, 6, 16));
}

NumberEdit::NumberEdit(double least, double most, QWidget* parent)
    : LineEdit(parent), m_least(least), m_most(most)
{
    connect(this, &QLineEdit::editingFinished, this, &NumberEdit::finish);
}

void NumberEdit::setValue(std::optional<double> value)
{
    m_value = value;
    const QString shown = value ? editableText(*value) : QString();
    if (shown != text()) {
        setText(shown);
        setCursorPosition(0);
    }
}

void NumberEdit::finish()
{
    // The text is rounded, so passing through the box must not write it back.
    if (!isModified())
        return;
    setModified(false);
    const QString typed = text();
    if (typed.trimmed().isEmpty() && !placeholderText().isEmpty()) {
        emit emptied();
        return;
    }
    const std::optional<double> number = parseTypedNumber(typed);
    if (number && *number >= m_least && *number <= m_most) {
        emit entered(*number);
        return;
    }
    setValue(m_value);
    if (number)
        emit refused(
            tr("%1 must be from %2 to %3.").arg(accessibleName()).arg(m_least).arg(m_most));
    else
        emit refused(tr("“%1” is not a plain number, such as -1.5 or 2e6.").arg(typed));
}

} // namespace carom
