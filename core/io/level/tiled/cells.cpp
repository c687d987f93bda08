#include "core/io/level/tiled/cells.h"

#include "core/io/source_text.h"

#include <QtEndian>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>
#include <cstring>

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

[[noreturn]] void failOverfull(const Element& holder, qsizetype count)
{
    holder.where.fail(
        Text::tr("the tile data expands past the %1 cells that it should fill").arg(count));
}

std::vector<quint32> fromCsv(const Element& holder, qsizetype count)
{
    const qsizetype commas = holder.encoded.count(',');
    if (commas > count)
        failOverfull(holder, count);
    std::vector<quint32> gids;
    gids.reserve(commas + 1);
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

/// Returns how much of `room` it filled, which is all of it if the data would expand further.
std::size_t expand(QByteArray packed, const QString& method, std::span<std::byte> room,
                   const FilePlace& where)
{
    if (method.isEmpty()) {
        const std::size_t size = std::min<std::size_t>(packed.size(), room.size());
        std::memcpy(room.data(), packed.constData(), size);
        return size;
    }
    if (method == u"zstd") {
        const std::size_t size =
            ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
        if (!ZSTD_isError(size))
            return size;
        if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
            return room.size();
    } else if (method == u"zlib" || method == u"gzip") {
        constexpr int eitherHeader = MAX_WBITS + 32;
        z_stream stream{};
        stream.next_in = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_in = uInt(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(room.data());
        stream.avail_out = uInt(room.size());
        const bool ended = inflateInit2(&stream, eitherHeader) == Z_OK &&
                           inflate(&stream, Z_FINISH) == Z_STREAM_END;
        inflateEnd(&stream);
        if (ended || stream.avail_out == 0)
            return room.size() - stream.avail_out;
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
    std::vector<quint32> gids(count + 1);
    const auto size = qsizetype(expand(std::move(decoded.decoded), compression,
                                       std::as_writable_bytes(std::span(gids)), holder.where));
    if (size > 4 * count)
        failOverfull(holder, count);
    gids.resize(size / 4);
    qFromLittleEndian<quint32>(gids.data(), std::ssize(gids), gids.data());
    return gids;
}

CellBlock decodeBlock(Element& holder, const Element& data, const QRect& area)
{
    const qsizetype count = qsizetype(area.width()) * area.height();
    const QString encoding = data.text(u"encoding");
    CellBlock block{area, std::move(holder.cells), holder.where};
    if (encoding == u"csv")
        block.gids = fromCsv(holder, count);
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

/// Calls visit(holder, data, area) for each chunk, or else for all of the layer.
template <class Visit>
void forEachBlock(Element& layer, bool infinite, const Visit& visit)
{
    if (!infinite && !layer.child(u"data"))
        layer.where.fail(Text::tr("the tile layer has no data"));
    const QRect whole = areaOf(layer);
    bool found = false;
    for (Element& data : layer.children) {
        if (data.tag != u"data")
            continue;
        for (Element& chunk : data.children) {
            if (chunk.tag == u"chunk") {
                visit(chunk, data, areaOf(chunk).translated(whole.topLeft()));
                found = true;
            }
        }
        const bool isBare = data.cells.empty() && std::ranges::all_of(data.encoded, isBlank);
        if (!(infinite && isBare) && !std::exchange(found, true))
            visit(data, data, whole);
    }
}

} // namespace

void spendOnCells(Element& group, bool infinite, Budget& cells)
{
    for (Element& element : group.children) {
        if (element.tag == u"group")
            spendOnCells(element, infinite, cells);
        else if (element.tag == u"layer")
            forEachBlock(element, infinite,
                         [&](Element& holder, const Element&, const QRect& area) {
                             cells.spend(qint64(area.width()) * area.height(), holder.where);
                         });
    }
}

std::vector<CellBlock> takeCells(Element& layer, bool infinite)
{
    std::vector<CellBlock> blocks;
    forEachBlock(layer, infinite, [&](Element& holder, const Element& data, const QRect& area) {
        blocks.push_back(decodeBlock(holder, data, area));
    });
    return blocks;
}

} // namespace carom::tiled
