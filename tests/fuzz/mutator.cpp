// Every format is text, and most changes to its bytes only break its syntax. These keep the syntax,
// and so reach what the readers do with the meaning.

#include <algorithm>
#include <array>
#include <random>
#include <string>
#include <string_view>

namespace carom::fuzz {
namespace {

class Mutation {
public:
    Mutation(std::string_view text, unsigned seed) : m_text(text), m_random(seed) {}

    /// Empty if it is left to libFuzzer.
    std::string result() &&
    {
        const std::size_t kind = below(10);
        if (kind < 3 || m_text.empty())
            return {};
        for (std::size_t count = 1 + below(2); count > 0; --count) {
            if (kind < 6)
                changeNumber();
            else
                splice(kind < 8 ? &Mutation::someWord : &Mutation::someLines);
        }
        return std::move(m_text);
    }

private:
    struct Span {
        std::size_t from;
        std::size_t size;
    };

    std::size_t below(std::size_t count) { return m_random() % std::max<std::size_t>(count, 1); }

    /// A run of those characters, at or after a random place.
    Span someRunOf(std::string_view characters)
    {
        const std::size_t within = m_text.find_first_of(characters, below(m_text.size()));
        if (within == std::string::npos)
            return {0, 0};
        const std::size_t from = m_text.find_last_not_of(characters, within) + 1;
        return {from, std::min(m_text.find_first_not_of(characters, within), m_text.size()) - from};
    }

    Span someWord() { return someRunOf("abcdefghijklmnopqrstuvwxyz_ABCDEFGHIJKLMNOPQRSTUVWXYZ"); }

    Span someLines()
    {
        const std::size_t from = m_text.rfind('\n', below(m_text.size())) + 1;
        std::size_t to = from;
        for (std::size_t lines = 1 + below(2) * below(6); lines > 0; --lines)
            to = std::min(m_text.find('\n', to), m_text.size() - 1) + 1;
        return {from, to - from};
    }

    void splice(Span (Mutation::*pick)())
    {
        const Span source = (this->*pick)();
        const Span target = (this->*pick)();
        const std::string copy = below(5) == 0 ? "" : m_text.substr(source.from, source.size);
        const bool inserts = pick == &Mutation::someLines && !copy.empty();
        m_text.replace(target.from, inserts ? 0 : target.size, copy);
    }

    void changeNumber()
    {
        static constexpr std::array extremes{
            "0",          "-0",         "-1",          "0.5",   "65535", "268435455", "1000000000",
            "2147483647", "4294967295", "-2147483648", "1e-9",  "1e-17", "1e-160",    "5e-324",
            "1e14",       "1e15",       "-1e15",       "1e160", "1e308", "-1e308",    "nan"};
        const Span target = someRunOf("0123456789.-");
        const Span other = someRunOf("0123456789.-");
        const std::size_t kind = below(4);
        m_text.replace(target.from, target.size,
                       kind == 0   ? std::to_string(below(20))
                       : kind == 1 ? m_text.substr(other.from, other.size)
                                   : extremes[below(extremes.size())]);
    }

    std::string m_text;
    std::minstd_rand m_random;
};

} // namespace
} // namespace carom::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes these names.
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed)
{
    const std::string text = carom::fuzz::Mutation({data, size}, seed).result();
    if (text.empty() || text.size() > room)
        return LLVMFuzzerMutate(data, size, room);
    return text.copy(data, room);
}
// NOLINTEND(readability-identifier-naming)
