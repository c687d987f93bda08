#include "tests/levels/limits/past_limit.h"

#include <QFile>

namespace carom::test {
namespace {

QByteArray tmx(const QByteArray& body, const QByteArray& tile = {})
{
    return "<map width='1' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' "
           "tilewidth='16' tileheight='16'><image source='a.png'/>" +
           tile + "</tileset>\n" + body + "</map>";
}

QByteArray solidObjects(const QByteArray& objects)
{
    return "<objectgroup name='Solid'>" + objects + "</objectgroup>";
}

QByteArray tileWith(const QByteArray& objects)
{
    return "<tile id='0'><objectgroup>" + objects + "</objectgroup></tile>";
}

QByteArray zlibLayer(int width, int height, const QByteArray& cells)
{
    return QString::asprintf("<layer name='Solid' width='%d' height='%d'>", width, height)
               .toUtf8() +
           "<data encoding='base64' compression='zlib'>" + qCompress(cells, 1).mid(4).toBase64() +
           "</data></layer>";
}

QByteArray fullLayer(int width, int height)
{
    return zlibLayer(width, height, times(qsizetype(width) * height, QByteArray("\1\0\0\0", 4)));
}

QByteArray tmj(const QByteArray& objects)
{
    return R"({"tilewidth": 1, "tileheight": 1, "layers": [{"type": "objectgroup", "objects": [)" +
           objects + "{}]}]}";
}

PastLimit map(const char* title, const char* refusal, Pace pace,
              const std::function<QByteArray()>& text)
{
    return oneFile(title, refusal, pace, "a.tmx", text);
}

PastLimit instances(const char* title, const char* refusal, const QByteArray& object)
{
    return {title, refusal, Quick, [=](const PastLimit::Save& save) {
                save("a.tx", "<template>" + object + "</template>");
                return save("a.tmx", tmx(solidObjects(times(3000, "<object template='a.tx'/>"))));
            }};
}

} // namespace

std::vector<PastLimit> tiledPastLimits()
{
    static const QByteArray ellipse = "<object width='1e9' height='2e9'><ellipse/></object>";
    static const QByteArray polygon =
        "<object><polygon points='" + times(10'000, "0,0 ") + "'/></object>";
    return {
        {"Tiled, a file of 513 MB", "512,000,000 bytes", Slow,
         [](const PastLimit::Save& save) {
             QString path = save("a.tmx", tmx({}));
             QFile::resize(path, 513'000'000);
             return path;
         }},
        map("Tiled, 10⁹ × 10⁹ cells", "128,000,000 cells", Quick,
            [] { return tmx("<layer width='1000000000' height='1000000000'><data/></layer>"); }),
        map("Tiled, 129 layers of a million cells", "128,000,000 cells", Quick,
            [] { return tmx(times(129, fullLayer(1000, 1000))); }),
        map("Tiled, 400 MB of zlib for one cell", "expands past the 1 cells", Slow,
            [] { return tmx(zlibLayer(1, 1, QByteArray(400'000'000, 0))); }),
        map("Tiled, too much CSV", "expands past the 1 cells", Quick,
            [] {
                return tmx("<layer width='1' height='1'><data encoding='csv'>1,1,1</data></layer>");
            }),
        map("Tiled, 51 million solid tiles", "50,000,000 solid", Slow,
            [] { return tmx(times(51, fullLayer(1000, 1000))); }),
        map("Tiled, 128 million solid tiles in a column", "50,000,000 solid", Slow,
            [] { return tmx(fullLayer(1, 128'000'000)); }),
        map("Tiled, a chequerboard of 49 million solid tiles", "12,000,000 separate runs", Slow,
            [] {
                return tmx(
                    zlibLayer(9999, 9800, times(9999 * 4900, QByteArray("\1\0\0\0\0\0\0\0", 8))));
            }),
        map("Tiled, a tile of 10,000 corners, 30,000 times", "250,000,000 corners", Quick,
            [] { return tmx(fullLayer(300, 100), tileWith(polygon)); }),
        map("Tiled, 4 million spawns", "2,000,000 markers", Slow,
            [] { return tmx(fullLayer(2000, 2000), "<tile id='0' type='Player'/>"); }),
        map("Tiled, a million kinds of tile", "500,000 kinds", Slow,
            [] {
                QByteArray cells;
                for (int gid = 1; gid <= 1'000'000; ++gid)
                    cells.append(char(gid))
                        .append(char(gid >> 8))
                        .append(char(gid >> 16))
                        .append('\0');
                return tmx(zlibLayer(1000, 1000, cells));
            }),
        map("Tiled, ellipses of 6 billion corners", "20,000,000 corners", Slow,
            [] { return tmx(solidObjects(times(100'000, ellipse))); }),
        map("Tiled, the same on one tile", "20,000,000 corners", Slow,
            [] { return tmx(fullLayer(1, 1), tileWith(times(100'000, ellipse))); }),
        instances("Tiled, a template of 10,000 corners", "20,000,000 corners", polygon),
        instances("Tiled, a template with a long name", "200,000,000 characters",
                  "<object name='" + times(100'000, "a") + "'/>"),
        map("Tiled, 100,001 layers", "100,000 layers", Slow,
            [] { return tmx(times(100'001, "<objectgroup/>")); }),
        map("Tiled, 4 million objects", "4,000,000 elements", Slow,
            [] { return tmx(solidObjects(times(4'000'000, "<object x='1' y='2' width='3'/>"))); }),
        map("Tiled, 100,000 attributes", "256 attributes", Quick,
            [] { return "<map" + numbered(100'000, " a%='1'") + "/>"; }),
        map("Tiled, groups 100,000 deep", "nested more than 64", Quick,
            [] { return tmx(times(100'000, "<group>")); }),
        map("Tiled, an object that ends past 10¹⁵", "between -1e15 and 1e15", Quick,
            [] { return tmx(solidObjects("<object x='1e15' width='1' height='1'/>")); }),
        map("Tiled, a tile that ends past 10¹⁵", "between -1e15 and 1e15", Quick,
            [] { return tmx("<group offsetx='1e15'>" + fullLayer(1, 1) + "</group>"); }),
        map("Tiled, a page 10¹⁸ wide", "the page has a coordinate", Quick,
            [] {
                return QByteArray("<map width='1e9' height='1' tilewidth='1e9' tileheight='1'/>");
            }),
        oneFile("Tiled JSON, 100 million values", "12,000,000 JSON values", Slow, "a.tmj",
                [] { return tmj(times(100'000'000, "0,")); }),
        oneFile("Tiled JSON, 11 million objects", "4,000,000 elements", Slow, "a.tmj",
                [] { return tmj(times(11'000'000, "{},")); }),
        oneFile("Tiled JSON, 100,000 fields", "256 fields", Quick, "a.tmj",
                [] { return tmj('{' + times(100'000, R"("image": "a",)") + R"("x": 0},)"); }),
        oneFile("Tiled JSON, lists a million deep", "nested more than 64", Quick, "a.tmj",
                [] { return times(1'000'000, "["); }),
    };
}

} // namespace carom::test
