#include "core/io/level/tiled/cells.h"

#include "core/io/source_text.h"

#include <QtEndian>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

namespace carom::tiled {
namespace {

bool isBlank(char character)
{
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

[[noreturn]] void failInCsv(const Element& holder, const char* at)
{
    const QByteArray& text = holder.encoded;
    const qsizetype offset = at - text.constData();
    FilePlace where = holder.where;
    if (const qsizetype lineEnd = text.lastIndexOf('\n', offset); lineEnd >= 0)
        where.place = {where.place.line + quint32(text.first(offset).count('\n')),
                       quint32(offset - lineEnd)};
    const QByteArray item = text.mid(offset, 20).split(',').first().simplified();
    where.fail(Text::tr("expected tile ids from 0 to 4294967295 with commas between, but found %1")
                   .arg(inQuotes(item.toStdString())));
}

std::vector<quint32> fromCsv(const Element& holder)
{
    std::vector<quint32> gids;
    gids.reserve(holder.encoded.count(',') + 1);
    const char* const end = holder.encoded.cend();
    const char* at = std::find_if_not(holder.encoded.cbegin(), end, isBlank);
    while (at != end) {
        const auto [past, error] = std::from_chars(at, end, gids.emplace_back());
        const char* const comma = std::find_if_not(past, end, isBlank);
        if (error != std::errc() || (comma != end && *comma != ','))
            failInCsv(holder, at);
        at = comma == end ? end : std::find_if_not(comma + 1, end, isBlank);
    }
    return gids;
}

/// Gives at most `room` bytes, however many the data would expand to.
QByteArray expanded(QByteArray packed, const QString& method, qsizetype room,
                    const FilePlace& where)
{
    QByteArray bytes(room, Qt::Uninitialized);
    if (method == u"zstd") {
        const std::size_t size = ZSTD_decompress(bytes.data(), room, packed.data(), packed.size());
        if (!ZSTD_isError(size))
            bytes.truncate(qsizetype(size));
        if (!ZSTD_isError(size) || ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
            return bytes;
    } else if (method == u"zlib" || method == u"gzip") {
        constexpr int eitherHeader = MAX_WBITS + 32;
        z_stream stream{};
        stream.next_in = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_in = uInt(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = uInt(room);
        const bool ended = inflateInit2(&stream, eitherHeader) == Z_OK &&
                           inflate(&stream, Z_FINISH) == Z_STREAM_END;
        inflateEnd(&stream);
        bytes.chop(stream.avail_out);
        if (ended || stream.avail_out == 0)
            return bytes;
    } else {
        where.fail(Text::tr("unknown compression %1; Tiled uses zlib, gzip or zstd")
                       .arg(inQuotes(method.toStdString())));
    }
    where.fail(Text::tr("the %1 tile data is corrupt or cut short").arg(method));
}

std::vector<quint32> fromBase64(Element& holder, const QString& compression, qsizetype count)
{
    holder.encoded.removeIf(isBlank);
    auto decoded = QByteArray::fromBase64Encoding(std::move(holder.encoded),
                                                  QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        holder.where.fail(Text::tr("the tile data is not valid base64"));
    QByteArray bytes = std::move(decoded.decoded);
    if (!compression.isEmpty())
        bytes = expanded(std::move(bytes), compression, 4 * count + 1, holder.where);
    if (bytes.size() > 4 * count)
        holder.where.fail(
            Text::tr("the tile data expands past the %1 cells that it should fill").arg(count));
    std::vector<quint32> gids(bytes.size() / 4);
    qFromLittleEndian<quint32>(bytes.constData(), qsizetype(gids.size()), gids.data());
    return gids;
}

CellBlock decodeBlock(Element& holder, const Element& data, const QRect& area, Budget& cells)
{
    const qsizetype count = qsizetype(area.width()) * area.height();
    cells.spend(count, holder.where);
    const QString encoding = data.text(u"encoding");
    CellBlock block{area, std::move(holder.cells), holder.where};
    if (encoding == u"csv")
        block.gids = fromCsv(holder);
    else if (encoding == u"base64")
        block.gids = fromBase64(holder, data.text(u"compression"), count);
    else if (!encoding.isEmpty())
        data.where.fail(Text::tr("unknown encoding %1; Tiled uses csv or base64")
                            .arg(inQuotes(encoding.toStdString())));
    holder.encoded.clear();
    if (std::ssize(block.gids) != count)
        holder.where.fail(Text::tr("the tile data has %1 cells, but %2 by %3 needs %4")
                              .arg(block.gids.size())
                              .arg(area.width())
                              .arg(area.height())
                              .arg(count));
    return block;
}

QRect areaOf(const Element& element)
{
    constexpr qint64 farthest = 500'000'000;
    return {int(element.whole(u"x", -farthest, farthest)),
            int(element.whole(u"y", -farthest, farthest)), int(element.whole(u"width")),
            int(element.whole(u"height"))};
}

} // namespace

std::vector<CellBlock> takeCells(Element& layer, bool infinite, Budget& cells)
{
    std::vector<CellBlock> blocks;
    if (!infinite && !layer.child(u"data"))
        layer.where.fail(Text::tr("the tile layer has no data"));
    const QRect whole = areaOf(layer);
    for (Element& data : layer.children) {
        if (data.tag != u"data")
            continue;
        for (Element& chunk : data.children)
            if (chunk.tag == u"chunk")
                blocks.push_back(
                    decodeBlock(chunk, data, areaOf(chunk).translated(whole.topLeft()), cells));
        const bool isBare = data.cells.empty() && std::ranges::all_of(data.encoded, isBlank);
        if (blocks.empty() && !(infinite && isBare))
            blocks.push_back(decodeBlock(data, data, whole, cells));
    }
    return blocks;
}

} // namespace carom::tiled
