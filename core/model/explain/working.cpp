#include "core/model/explain/working.h"

#include "core/model/explain/numbers.h"

namespace carom {
namespace {

enum class Show { Names, Values };

/// Names are inserted as terms, never searched again, so a label may hold anything.
Formula fillIn(const QString& pattern, std::initializer_list<Symbol> inputs, Show show)
{
    Formula formula;
    qsizetype start = 0;
    for (qsizetype mark = 0; (mark = pattern.indexOf(u'%', start)) >= 0; start = mark + 2) {
        if (mark > start)
            formula.push_back({pattern.mid(start, mark - start)});
        const Symbol& symbol = std::data(inputs)[pattern[mark + 1].digitValue() - 1];
        QString text = show == Show::Names ? symbol.name : symbol.value;
        // A sign or a power would otherwise bind to the wrong part.
        const bool compound = text.startsWith(u'−') || (show == Show::Names && text.contains(u' '));
        if (compound && pattern.size() > 2)
            text = u'(' + text + u')';
        formula.push_back({text, symbol.ink});
    }
    if (start < pattern.size())
        formula.push_back({pattern.mid(start)});
    return formula;
}

} // namespace

Symbol::Symbol(QString symbolName, QString text, Ink symbolInk)
    : name(std::move(symbolName)), value(std::move(text)), ink(symbolInk)
{
}

Symbol::Symbol(QString symbolName, double number, Ink symbolInk)
    : Symbol(std::move(symbolName), formatNumber(number), symbolInk)
{
}

Symbol::Symbol(QString symbolName, const Vec2& pair, Ink symbolInk)
    : Symbol(std::move(symbolName), formatPair(pair), symbolInk)
{
}

QString plainText(const Formula& formula)
{
    QString text;
    for (const Term& term : formula)
        text += term.text;
    return text;
}

void Working::derive(const QString& title, const Symbol& result, const QString& pattern,
                     std::initializer_list<Symbol> inputs)
{
    m_steps.push_back(
        {title, Formula{{result.name, result.ink}, {" = "}} + fillIn(pattern, inputs, Show::Names),
         Formula{{"= "}} + fillIn(pattern, inputs, Show::Values) +
             Formula{{" = "}, {result.value, result.ink}}});
}

void Working::decide(const QString& title, const QString& pattern,
                     std::initializer_list<Symbol> inputs, const Term& verdict)
{
    m_steps.push_back({title, fillIn(pattern, inputs, Show::Names),
                       fillIn(pattern, inputs, Show::Values) + Formula{{"  →  "}, verdict}});
}

void Working::give(const QString& title, const QString& rule, std::initializer_list<Symbol> values)
{
    Formula numbers;
    for (const Symbol& symbol : values) {
        if (!numbers.isEmpty())
            numbers.push_back({",   "});
        numbers.push_back({symbol.name + " = " + symbol.value, symbol.ink});
    }
    m_steps.push_back({title, {{rule}}, numbers});
}

void Working::remark(const QString& title, const QString& text)
{
    m_steps.push_back({title, {{text}}, {}});
}

void Working::warn(const QString& title, const QString& text)
{
    m_steps.push_back({title, {{text, Ink::Red}}, {}});
}

} // namespace carom
