#include "tests/levels/limits/past_limit.h"

namespace carom::test {
namespace {

QByteArray ldtk(const QByteArray& layer, const QByteArray& values = "{}",
                const QByteArray& name = "Walls")
{
    return QByteArray("{'defs': {'layers': [{'identifier': '" + name +
                      "', 'type': 'IntGrid', 'intGridValues': [" + values +
                      "]}]}, 'levels': [{'pxWid': 1, 'pxHei': 1, 'layerInstances': [{"
                      "'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 16, " +
                      layer + "}]}]}")
        .replace('\'', '"');
}

PastLimit project(const char* title, const char* refusal, Pace pace,
                  const std::function<QByteArray()>& text)
{
    return oneFile(title, refusal, pace, "a.ldtk", text);
}

} // namespace

std::vector<PastLimit> ldtkPastLimits()
{
    static const QByteArray oneCell = "'__cWid': 1, '__cHei': 1, 'intGridCsv': [1]";
    return {
        project("LDtk, 10⁹ × 10⁹ cells", "but found 1", Quick,
                [] { return ldtk("'__cWid': 1e9, '__cHei': 1e9, 'intGridCsv': [1]"); }),
        project("LDtk, a side of 2³¹ − 1", "from 1 to 1000000000", Quick,
                [] { return ldtk("'__cWid': 2147483647, '__cHei': 1"); }),
        project("LDtk, 50,000,001 solid cells", "50,000,000 solid", Slow,
                [] {
                    return ldtk("'__cWid': 50000001, '__cHei': 1, 'intGridCsv': [" +
                                times(50'000'000, "1,") + "1]");
                }),
        project("LDtk, 100,000 values", "100,000 layers and IntGrid values", Quick,
                [] { return ldtk(oneCell, times(99'999, "{},") + "{}"); }),
        project("LDtk, a long name for many values", "200,000,000 characters", Quick,
                [] { return ldtk(oneCell, times(3000, "{},") + "{}", times(100'000, "a")); }),
        project("LDtk, 300 fields", "256 fields", Quick,
                [] { return ldtk(numbered(300, "'a%': 0, ") + oneCell); }),
        project("LDtk, an offset of 10³⁰⁰", "between -1e15 and 1e15", Quick,
                [] { return ldtk("'pxOffsetX': 1e300, " + oneCell); }),
    };
}

} // namespace carom::test
