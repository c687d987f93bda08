#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace carom::test {

/// The tests take the quick cases, and the benchmark takes all.
enum Pace { Quick, Slow };

/// An input that is past one of the limits in docs/limits.md.
struct PastLimit {
    using Save = std::function<QString(const QString& name, const QByteArray& bytes)>;

    const char* title;
    const char* refusal; // part of the message
    Pace pace;
    /// Saves the files, and returns the path of the one to open.
    std::function<QString(const Save&)> write;
};

std::vector<PastLimit> tiledPastLimits();
std::vector<PastLimit> ldtkPastLimits();
std::vector<PastLimit> godotPastLimits();
std::vector<PastLimit> svgPastLimits();

inline std::vector<PastLimit> levelsPastLimits()
{
    std::vector<PastLimit> all;
    for (const auto cases : {tiledPastLimits, ldtkPastLimits, godotPastLimits, svgPastLimits})
        for (const PastLimit& one : cases())
            all.push_back(one);
    return all;
}

inline QByteArray times(qsizetype count, const QByteArray& text)
{
    return text.repeated(count);
}

/// Puts each number from 0 in place of "%".
inline QByteArray numbered(int count, const QByteArray& text)
{
    QByteArray all;
    for (int i = 0; i < count; ++i)
        all += QByteArray(text).replace('%', QByteArray::number(i));
    return all;
}

/// A case of one file, whose text is made only when it is wanted.
inline PastLimit oneFile(const char* title, const char* refusal, Pace pace, const char* name,
                         const std::function<QByteArray()>& text)
{
    return {title, refusal, pace, [=](const PastLimit::Save& save) { return save(name, text()); }};
}

} // namespace carom::test
