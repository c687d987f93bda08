#include "core/io/level/svg/path_pieces.h"

#include "core/geometry/tolerance.h"
#include "core/geometry/vectors.h"

#include <QLocale>

#include <charconv>

namespace carom::svg {
namespace {

/// An arc, the largest segment, makes twelve points.
constexpr int segmentsInPiece = 2000;

class PathCutter {
public:
    explicit PathCutter(QStringView data) : m_data(data.toLatin1()), m_at(m_data.constData()) {}

    PathPieces cut()
    {
        m_result.pieces.emplace_back();
        for (skipSeparators(); m_at < end(); skipSeparators()) {
            const char* const start = m_at;
            if (!segment()) {
                m_result.errorAt = start - m_data.constData();
                break;
            }
        }
        return m_result;
    }

private:
    const char* end() const { return m_data.constData() + m_data.size(); }

    void skipSeparators()
    {
        while (m_at < end() && (*m_at == ',' || QChar::isSpace(uchar(*m_at))))
            ++m_at;
    }

    bool number(double& value, bool isFlag)
    {
        skipSeparators();
        m_at += *m_at == '+' ? 1 : 0;
        const auto read = std::from_chars(m_at, isFlag && m_at < end() ? m_at + 1 : end(), value);
        m_at = read.ptr;
        m_result.isInRange = m_result.isInRange && !(std::abs(value) > largestNumber);
        return read.ec == std::errc() && std::isfinite(value);
    }

    bool segment()
    {
        constexpr std::string_view commands = "ZHVMLTSQCAzhvmltsqca";
        constexpr std::array counts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
        const bool isFirst = m_command == 0;
        if (commands.find(*m_at) != std::string_view::npos)
            m_command = *m_at++;
        else if (isFirst || m_command == 'Z' || m_command == 'z')
            return false;
        else if (m_command == 'M' || m_command == 'm')
            m_command = m_command == 'M' ? 'L' : 'l';
        const std::size_t index = commands.find(m_command) % counts.size();
        const char kind = commands[index];
        const int count = counts[index];
        if (isFirst && kind != 'M')
            return false;
        const char* const arguments = m_at;
        std::array<double, 7> values{};
        for (int i = 0; i < count; ++i)
            if (!number(values[i], kind == 'A' && (i == 3 || i == 4)))
                return false;

        // A smooth curve needs the one before it.
        if (++m_segments > segmentsInPiece && kind != 'S' && kind != 'T') {
            m_result.pieces.emplace_back();
            write('M', m_current);
            m_segments = 0;
            m_startIsCutOff = true;
        }
        m_result.points += std::string_view("TSQCA").find(kind) == std::string_view::npos ? 1 : 3;
        advance(kind, values.data(), count);
        if (kind == 'Z' && std::exchange(m_startIsCutOff, false)) {
            write('L', m_start);
            write('M', m_start);
        } else if (kind == 'A' && (values[0] == 0 || values[1] == 0)) {
            write('L', m_current);
        } else {
            m_result.pieces.back().append(m_command).append(arguments, m_at - arguments);
            m_result.hasArcs = m_result.hasArcs || kind == 'A';
        }
        return true;
    }

    void advance(char kind, const double* values, int count)
    {
        const Vec2 origin = kind == m_command ? Vec2::Zero() : m_current;
        if (kind == 'Z')
            m_current = m_start;
        else if (kind == 'H')
            m_current.x() = origin.x() + values[0];
        else if (kind == 'V')
            m_current.y() = origin.y() + values[0];
        else
            m_current = origin + Vec2(values[count - 2], values[count - 1]);
        if (kind == 'M') {
            m_start = m_current;
            m_startIsCutOff = false;
        }
    }

    void write(char command, const Vec2& point)
    {
        m_result.pieces.back() +=
            command + QByteArray::number(point.x(), 'g', QLocale::FloatingPointShortest) + ' ' +
            QByteArray::number(point.y(), 'g', QLocale::FloatingPointShortest);
    }

    QByteArray m_data;
    const char* m_at;
    PathPieces m_result;
    char m_command = 0;
    int m_segments = 0;
    Vec2 m_current = Vec2::Zero();
    Vec2 m_start = Vec2::Zero();
    bool m_startIsCutOff = false;
};

} // namespace

PathPieces piecesOfPath(QStringView data)
{
    return PathCutter(data).cut();
}

} // namespace carom::svg
