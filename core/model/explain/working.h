#pragma once

#include "core/geometry/vectors.h"
#include "core/model/ink.h"

#include <QList>
#include <QString>

namespace carom {

/// A quantity in a formula, in the colour that it has on the canvas.
struct Symbol {
    QString name;
    QString value;
    Ink ink = Ink::Black;

    Symbol(QString symbolName, QString text, Ink symbolInk = Ink::Black);
    Symbol(QString symbolName, double number, Ink symbolInk = Ink::Black);
    Symbol(QString symbolName, const Vec2& pair, Ink symbolInk = Ink::Black);
};

struct Term {
    QString text;
    Ink ink = Ink::Black;
};
using Formula = QList<Term>;

QString plainText(const Formula& formula);

/// How a result comes about, step by step.
class Working {
public:
    struct Step {
        QString title;
        Formula rule;
        Formula numbers; // the rule again with the live values; empty for a remark
    };

    /// `result` equals `pattern`, in which %1 to %9 stand for the inputs.
    void derive(const QString& title, const Symbol& result, const QString& pattern,
                std::initializer_list<Symbol> inputs);
    /// `pattern` is a condition, and `verdict` says what follows.
    void decide(const QString& title, const QString& pattern, std::initializer_list<Symbol> inputs,
                const Term& verdict);
    /// Values that come from no formula.
    void give(const QString& title, const QString& rule, std::initializer_list<Symbol> values);
    void remark(const QString& title, const QString& text);
    void warn(const QString& title, const QString& text);

    const QList<Step>& steps() const { return m_steps; }

private:
    QList<Step> m_steps;
};

} // namespace carom
