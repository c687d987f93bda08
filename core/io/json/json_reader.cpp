#include "core/io/json/json_reader.h"

#include "core/io/source_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <charconv>
#include <memory_resource>

namespace carom {
namespace {

struct JsonMessages {
    Q_DECLARE_TR_FUNCTIONS(JsonReader)
};

/// RapidJSON's input stream over a device. Lines are counted only when a place is asked for.
class CountingStream {
public:
    using Ch = char;

    explicit CountingStream(QIODevice& device) : m_device(device)
    {
        if (device.peek(3).toStdString() == byteOrderMark)
            device.skip(3);
        refill();
    }

    bool atEnd() const { return m_next == m_end; }

    /// The next character, if it is one that an editor may not show.
    QString unseenCharacter() const
    {
        const QChar next =
            QString::fromUtf8(m_next, std::min<qsizetype>(m_end - m_next, 4)).append(u' ').front();
        const bool unseen = !next.isPrint() || (next.isSpace() && next.unicode() > 127) ||
                            next.category() == QChar::Other_Format;
        return unseen && !next.isSurrogate() && next != u'\n' && next != u'\r'
                   ? QString::asprintf("U+%04X", next.unicode())
                   : QString();
    }

    TextPlace place()
    {
        for (; m_counted < m_next; ++m_counted) {
            const bool continuesCharacter = (*m_counted & 0xC0) == 0x80;
            m_place.column += continuesCharacter ? 0 : 1;
            if (*m_counted == '\n')
                m_place = {m_place.line + 1, 1};
        }
        return m_place;
    }

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON fixes these names.
    char Peek() const { return *m_next; }
    char Take()
    {
        const char taken = *m_next;
        if (++m_next >= m_end)
            refill();
        return taken;
    }
    std::size_t Tell() const { return 0; }
    char* PutBegin() { return nullptr; }
    void Put(char /*unused*/) {}
    std::size_t PutEnd(char* /*unused*/) { return 0; }
    // NOLINTEND(readability-identifier-naming)

private:
    Q_NEVER_INLINE void refill()
    {
        m_next = m_end;
        place();
        const qint64 size = std::max<qint64>(m_device.read(m_buffer.data(), bufferSize), 0);
        m_buffer[size] = '\0';
        m_next = m_counted = m_buffer.data();
        m_end = m_next + size;
    }

    static constexpr qint64 bufferSize = 1 << 16;
    QIODevice& m_device;
    std::vector<char> m_buffer = std::vector<char>(bufferSize + 1);
    const char* m_next = nullptr;
    const char* m_end = nullptr;
    const char* m_counted = nullptr;
    TextPlace m_place{1, 1};
};

/// RapidJSON's handler: lays values out in one flat list.
class ValueCollector : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, ValueCollector> {
    using Type = JsonValue::Type;
    static constexpr std::size_t manyValues = 1 << 20;

public:
    ValueCollector(CountingStream& stream, std::string_view longList,
                   const std::function<void(const JsonValue&)>& onItem, const JsonPacking& packing)
        : m_stream(stream), m_longList(longList), m_toPack(packing), m_onItem(onItem)
    {
    }

    const JsonValue* document() const { return m_values.empty() ? nullptr : m_values.data(); }
    bool isOverfull() const { return m_values.size() > mostJsonValues; }

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON fixes these names.
    bool Null() { return addScalar(Type::Null, 0, 4); }
    bool Bool(bool flag) { return addScalar(Type::Flag, flag ? 1 : 0, flag ? 4 : 5); }
    bool RawNumber(const char* text, unsigned size, bool /*copy*/)
    {
        if (m_packing) {
            quint32 whole = 0;
            const auto [end, error] = std::from_chars(text, text + size, whole);
            if (error == std::errc() && end == text + size) {
                m_packed.back().push_back(whole);
                return true;
            }
        }
        double number = std::numeric_limits<double>::quiet_NaN();
        if (std::from_chars(text, text + size, number).ec == std::errc::result_out_of_range) {
            const std::string_view digits(text, size);
            const bool tiny = digits.find("e-") != digits.npos || digits.find("E-") != digits.npos;
            number = tiny ? 0 : std::numeric_limits<double>::infinity();
        }
        // Some programs write every number with a point.
        if (m_packing && number >= 0 && number < 0x1p32 && number == std::floor(number)) {
            m_packed.back().push_back(quint32(number));
            return true;
        }
        return addScalar(Type::Number, number, size);
    }
    bool String(const char* text, unsigned size, bool /*copy*/)
    {
        add(Type::Text, size + 2).text = keep(text, size);
        return finishValue();
    }
    bool Key(const char* text, unsigned size, bool /*copy*/)
    {
        m_key = keep(text, size);
        m_keyPlace = placeBefore(size + 2);
        return true;
    }
    bool StartObject() { return open(Type::Object); }
    bool StartArray() { return open(Type::List); }
    bool EndObject(unsigned /*count*/) { return close(); }
    bool EndArray(unsigned /*count*/) { return close(); }
    // NOLINTEND(readability-identifier-naming)

private:
    bool inLongList() const
    {
        return !m_longList.empty() && m_open.size() >= 2 &&
               m_values[m_open[1]].type == Type::List && m_values[m_open[1]].key == m_longList;
    }

    /// RapidJSON reports a token once it has passed it.
    TextPlace placeBefore(unsigned length)
    {
        const TextPlace end = m_stream.place();
        return {end.line, end.column > length ? end.column - length : 1};
    }

    std::string_view keep(const char* text, unsigned size)
    {
        auto* kept =
            static_cast<char*>((m_streaming ? m_itemTexts : m_texts).allocate(size + 1, 1));
        std::copy_n(text, size, kept);
        return {kept, size};
    }

    JsonValue& add(Type type, unsigned length)
    {
        const TextPlace place = m_keyPlace.line > 0 ? m_keyPlace : placeBefore(length);
        // Growing by doubling would hold them twice. Room that is never used is never touched.
        if (m_values.size() == manyValues)
            m_values.reserve(mostJsonValues + 1);
        m_values.push_back({.key = std::exchange(m_key, {}), .place = place, .type = type});
        m_keyPlace = {};
        return m_values.back();
    }

    bool addScalar(Type type, double number, unsigned length)
    {
        add(type, length).number = number;
        return finishValue();
    }

    bool open(Type type)
    {
        const bool mayPack = type == Type::List && !m_key.empty() && m_recordsDepth == 0;
        m_packing = mayPack && m_key == m_toPack.numberList;
        const bool packsRecords = mayPack && std::ranges::count(m_toPack.recordLists, m_key) > 0;
        if (packsRecords)
            m_recordsDepth = m_open.size() + 1;
        if (m_packing || packsRecords)
            m_packed.emplace_back();
        m_open.push_back(m_values.size());
        add(type, 1);
        if (m_open.size() == 2)
            m_streaming = inLongList();
        return m_open.size() <= deepestJsonNesting && !isOverfull();
    }

    bool close()
    {
        const bool endsRecords = m_open.size() == m_recordsDepth;
        if (endsRecords)
            m_recordsDepth = 0;
        if (std::exchange(m_packing, false) || endsRecords)
            m_values[m_open.back()].text = {reinterpret_cast<const char*>(m_packed.back().data()),
                                            m_packed.back().size() * sizeof(quint32)};
        m_values[m_open.back()].span = quint32(m_values.size() - m_open.back());
        m_open.pop_back();
        m_streaming = m_streaming && m_open.size() >= 2;
        return finishValue();
    }

    bool finishValue()
    {
        if (isOverfull())
            return false;
        if (m_recordsDepth > 0 && m_open.size() == m_recordsDepth) {
            m_toPack.pack(m_values[m_open.back() + 1], m_packed.back());
            m_values.resize(m_open.back() + 1);
        }
        if (m_streaming && m_open.size() == 2) {
            m_onItem(m_values[m_open[1] + 1]);
            m_values.resize(m_open[1] + 1);
            m_itemTexts.release();
        }
        return true;
    }

    CountingStream& m_stream;
    std::string_view m_longList;
    const JsonPacking& m_toPack;
    const std::function<void(const JsonValue&)>& m_onItem;
    std::vector<JsonValue> m_values;
    std::vector<std::size_t> m_open;
    std::vector<std::vector<quint32>> m_packed;
    bool m_packing = false;
    std::size_t m_recordsDepth = 0; // of the list of records being packed
    bool m_streaming = false;
    std::string_view m_key;
    TextPlace m_keyPlace;
    std::pmr::monotonic_buffer_resource m_texts;
    std::array<char, 1024> m_usualItem{};
    std::pmr::monotonic_buffer_resource m_itemTexts{m_usualItem.data(), m_usualItem.size()};
};

QString causeOf(rapidjson::ParseErrorCode code, const CountingStream& stream,
                const ValueCollector& collector)
{
    const bool atEnd = stream.atEnd();
    if (collector.isOverfull())
        return JsonMessages::tr("past the limit of %1 JSON values")
            .arg(QLocale(QLocale::English).toString(quint64(mostJsonValues)));
    if (code == rapidjson::kParseErrorTermination)
        return JsonMessages::tr("nested more than %1 levels deep").arg(deepestJsonNesting);
    if (code == rapidjson::kParseErrorNumberTooBig)
        return JsonMessages::tr("a number is too large to be finite");
    if (code == rapidjson::kParseErrorStringInvalidEncoding && !atEnd)
        return JsonMessages::tr("the text is not UTF-8; save the file with that encoding");
    if (!collector.document())
        return atEnd ? JsonMessages::tr("the file is empty")
                     : JsonMessages::tr("expected JSON text, encoded as UTF-8");
    if (atEnd)
        return JsonMessages::tr("the file ends too soon; it may have been cut short");
    if (const QString unseen = stream.unseenCharacter(); !unseen.isEmpty())
        return JsonMessages::tr("not valid JSON: the invisible character %1 does not belong here")
            .arg(unseen);
    QString detail = rapidjson::GetParseError_En(code);
    detail[0] = detail[0].toLower();
    return JsonMessages::tr("not valid JSON: %1").arg(detail.chopped(1));
}

} // namespace

std::size_t JsonValue::count() const
{
    std::size_t items = 0;
    for (Iterator item = begin(); item != end(); ++item)
        ++items;
    return items;
}

const JsonValue* JsonValue::find(std::string_view name) const
{
    for (const JsonValue& member : *this)
        if (member.key == name)
            return &member;
    return nullptr;
}

std::span<const quint32> JsonValue::packed() const
{
    if (type != Type::List)
        return {};
    return {reinterpret_cast<const quint32*>(text.data()), text.size() / sizeof(quint32)};
}

std::optional<FileError> readJson(QIODevice& device, std::string_view longList,
                                  const std::function<void(const JsonValue&)>& onItem,
                                  const std::function<void(const JsonValue&)>& onDocument,
                                  const JsonPacking& packing)
{
    // Numbers come as text because from_chars rounds them correctly. NaN and Infinity are let
    // through so that the caller can name the field that holds one.
    constexpr unsigned flags = rapidjson::kParseValidateEncodingFlag |
                               rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseNanAndInfFlag;
    CountingStream stream(device);
    ValueCollector collector(stream, longList, onItem, packing);
    auto code = rapidjson::Reader().Parse<flags>(stream, collector).Code();
    // RapidJSON takes a zero byte for the end.
    if (code == rapidjson::kParseErrorNone && !stream.atEnd())
        code = rapidjson::kParseErrorDocumentRootNotSingular;
    if (code != rapidjson::kParseErrorNone)
        return FileError{{}, stream.place(), causeOf(code, stream, collector)};
    onDocument(*collector.document());
    return std::nullopt;
}

} // namespace carom
