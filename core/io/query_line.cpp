#include "core/io/query_line.h"

#include "core/geometry/tolerance.h"
#include "core/io/source_text.h"

#include <QCoreApplication>

#include <charconv>

namespace carom {
namespace {

struct QueryForm {
    Q_DECLARE_TR_FUNCTIONS(Query)

public:
    std::string_view word;
    Query::Type type;
    std::size_t numbers;
    const char* usage;
};

constexpr std::array<QueryForm, 3> queryForms{{
    {"closest", Query::Type::Closest, 2, "closest X Y"},
    {"overlap", Query::Type::Overlap, 3, "overlap X Y R"},
    {"sweep", Query::Type::Sweep, 5, "sweep X Y R DX DY"},
}};

/// Empty at the end of the line.
std::string_view takeWord(std::string_view& line)
{
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r'; };
    const auto start = std::find_if_not(line.begin(), line.end(), isSpace);
    const auto end = std::find_if(start, line.end(), isSpace);
    line = {end, line.end()};
    return {start, end};
}

std::optional<double> numberIn(std::string_view word)
{
    if (word.starts_with('+') && !word.starts_with("+-"))
        word.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc() || end != word.data() + word.size() ||
        !(std::abs(number) <= largestNumber))
        return std::nullopt;
    return number;
}

} // namespace

Result<Query, QString> parseQuery(std::string_view line)
{
    if (line.starts_with(byteOrderMark))
        line.remove_prefix(byteOrderMark.size());
    const std::string_view word = takeWord(line);
    if (word.empty())
        return Query();
    const auto form = std::ranges::find(queryForms, word, &QueryForm::word);
    if (form == queryForms.end())
        return QueryForm::tr("unknown query %1; expected closest, overlap or sweep")
            .arg(inQuotes(word));

    std::array<double, 5> numbers{};
    std::size_t count = 0;
    for (std::string_view next; !(next = takeWord(line)).empty(); ++count) {
        const std::optional<double> number = numberIn(next);
        if (!number)
            return QueryForm::tr("%2 is not a number from -%1 to %1")
                .arg(largestNumber)
                .arg(inQuotes(next));
        if (count < numbers.size())
            numbers[count] = *number;
    }
    if (count != form->numbers)
        return QueryForm::tr("expected %1 numbers, as in \"%2\", but found %3")
            .arg(form->numbers)
            .arg(form->usage)
            .arg(count);
    if (numbers[2] < 0)
        return QueryForm::tr("the radius must not be negative");
    return Query{form->type, {{numbers[0], numbers[1]}, numbers[2]}, {numbers[3], numbers[4]}};
}

} // namespace carom
