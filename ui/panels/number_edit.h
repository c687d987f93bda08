#pragma once

#include "ui/panels/line_edit.h"

#include <optional>

namespace carom {

/// A number as people type it: with either minus sign, and a point or a comma for the decimals.
std::optional<double> parseTypedNumber(QString text);

/// A box for a number in a range. What is out of range, or no number, is refused with a reason.
class NumberEdit : public LineEdit {
    Q_OBJECT

public:
    NumberEdit(double least, double most, QWidget* parent = nullptr);

    /// None leaves the box empty, and only a box with a placeholder may be emptied by typing.
    void setValue(std::optional<double> value);
    QSize sizeHint() const override { return {60, QLineEdit::sizeHint().height()}; }

signals:
    void entered(double value);
    void emptied();
    void refused(const QString& reason);

private:
    void finish();

    double m_least;
    double m_most;
    std::optional<double> m_value;
};

/// Enough digits to edit, without the noise of the last few.
QString editableText(double number);

} // namespace carom
