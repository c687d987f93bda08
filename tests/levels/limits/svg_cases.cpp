#include "tests/levels/limits/past_limit.h"

namespace carom::test {
namespace {

PastLimit picture(const char* title, const char* refusal, Pace pace,
                  const std::function<QByteArray()>& body, const QByteArray& declarations = {})
{
    return oneFile(title, refusal, pace, "a.svg", [=] {
        return "<!DOCTYPE svg [" + declarations + "]><svg viewBox='0 0 9 9'>" + body() + "</svg>";
    });
}

QByteArray usedOften(int count, const QByteArray& shape)
{
    return "<defs><g id='a'>" + shape + "</g></defs>" + times(count, "<use href='#a'/>");
}

} // namespace

std::vector<PastLimit> svgPastLimits()
{
    static const QByteArray rect = "<rect x='1' y='1' width='1' height='1'/>";
    return {
        picture("SVG, a million shapes", "1,000,000 elements", Slow,
                [] { return times(1'000'000, rect); }),
        picture("SVG, 1,000 uses of 1,000 shapes", "1,000,000 elements", Quick,
                [] { return usedOften(1000, times(1000, rect)); }),
        picture("SVG, 3,000 uses of 10,000 corners", "20,000,000 corners", Slow,
                [] { return usedOften(3000, "<path d='M0 0" + times(5000, "h1v1") + "'/>"); }),
        picture("SVG, 3,000 uses of a long name", "200,000,000 characters", Quick,
                [] { return usedOften(3000, "<rect id='" + times(100'000, "a") + "'/>"); }),
        picture(
            "SVG, a long colour for 3,000 shapes", "200,000,000 characters", Slow,
            [] { return "<g fill='" + times(100'000, "a") + "'>" + times(3000, rect) + "</g>"; }),
        picture("SVG, curves of 1.6 billion corners", "20,000,000 corners", Slow,
                [] { return "<path d='M0 0" + times(100'000, "c0 1e12 1e12 1e12 9 0") + "'/>"; }),
        picture("SVG, stroked circles of 6 billion corners", "20,000,000 corners", Slow,
                [] { return times(100'000, "<circle r='1e9' fill='none' stroke='red'/>"); }),
        picture("SVG, a million style rules", "200,000 style rules", Quick,
                [] { return "<style>" + times(1'000'000, "a,") + "a {fill: red}</style>"; }),
        picture("SVG, 10,000 rules for 10,000 shapes", "50,000,000 tests", Slow,
                [] {
                    return "<style>" + times(10'000, "* {fill: red}") + "</style>" +
                           times(10'000, rect);
                }),
        picture("SVG, a selector that backtracks", "50,000,000 tests", Slow,
                [] {
                    return "<style>a " + times(30, ".b ") + "rect {fill: red}</style>" +
                           times(200, "<g class='c b'>") + rect + times(200, "</g>");
                }),
        picture(
            "SVG, an entity used a million times", "characters from XML entities", Quick,
            [] { return "<g id='" + times(1'000'000, "&a;") + "'/>"; },
            "<!ENTITY a '" + times(4000, "a") + "'>"),
        picture(
            "SVG, a long default for an attribute", "200,000,000 characters", Quick,
            [] { return times(3000, "<g/>"); },
            "<!ATTLIST g id CDATA '" + times(100'000, "a") + "'>"),
        picture("SVG, groups 100,000 deep", "nested more than 256", Quick,
                [] { return times(100'000, "<g>"); }),
        picture("SVG, uses 10,000 deep", "nested more than 256", Quick,
                [] {
                    QByteArray text;
                    for (int i = 0; i < 10'000; ++i)
                        text += QString("<use id='%1' href='#%2'/>").arg(i).arg(i + 1).toUtf8();
                    return text;
                }),
        picture("SVG, a corner at 10¹⁰⁰", "between -1e15 and 1e15", Quick,
                [] { return QByteArray("<path d='M0 0h1e100v1e100z'/>"); }),
        picture("SVG, a shift of 10¹⁰⁰", "between -1e15 and 1e15", Quick,
                [] { return "<g transform='translate(1e100)'>" + rect + "</g>"; }),
        picture("SVG, a width of 10¹⁰⁰", "between -1e15 and 1e15", Quick,
                [] { return QByteArray("<rect width='1e100' height='1'/>"); }),
    };
}

} // namespace carom::test
