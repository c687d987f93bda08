// Races the spatial index against other libraries, and prints Markdown tables.

#include "tests/bench/peers/race.h"

#include <cstdio>
#include <cstdlib>
#include <map>

namespace carom::bench {
namespace {

constexpr const char* usage = R"(Usage: peers_bench [WORD...]
  build closest overlap ray sweep crossings   only these operations
  cave tiles mixed clustered                  only these scenes
  1k 100k 1M                                  only these sizes
  quick                                       a quarter of the queries, and two rounds
  alone                                       no peers, for profiling
)";

constexpr std::array<std::string_view, 3> sizeNames{"1k", "100k", "1M"};
constexpr std::array<std::size_t, 3> sizes{1'000, 100'000, 1'000'000};

class Words {
public:
    explicit Words(std::span<char*> words) : m_words(words.begin(), words.end()) {}

    bool has(std::string_view word) const { return std::ranges::count(m_words, word) > 0; }

    /// The places of the names that were given, or of all if none was.
    std::vector<std::size_t> chosen(std::span<const std::string_view> names) const
    {
        const bool all = std::ranges::none_of(names, [&](auto name) { return has(name); });
        std::vector<std::size_t> places;
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (all || has(names[i]))
                places.push_back(i);
        }
        return places;
    }

    bool areKnown() const
    {
        return std::ranges::all_of(m_words, [](std::string_view word) {
            return word == "quick" || word == "alone" || std::ranges::count(sizeNames, word) ||
                   std::ranges::count(operationNames, word) ||
                   std::ranges::count(test::worldNames, word);
        });
    }

private:
    std::vector<std::string_view> m_words;
};

struct Row {
    std::string scene;
    bool isLarge;
    Outcome outcome;

    double ratio(bool batched) const
    {
        return batched ? outcome.peerBatched.seconds / outcome.caromBatched.seconds
                       : outcome.peer.seconds / outcome.carom.seconds;
    }
};

std::string withUnit(double seconds)
{
    const bool isShort = seconds < 1e-5;
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(),
                  isShort          ? "%.0f ns"
                  : seconds < 1e-2 ? "%.3g ms"
                                   : "%.0f ms",
                  seconds * (isShort ? 1e9 : 1e3));
    return text.data();
}

void printRows(Operation operation, std::span<const Row> rows)
{
    for (const Row& row : rows) {
        const Outcome& outcome = row.outcome;
        std::printf("| %s | %s | %s %s | %s | %.1f× |", operationNames[int(operation)].data(),
                    row.scene.c_str(), outcome.peer.name.c_str(),
                    withUnit(outcome.peer.seconds).c_str(), withUnit(outcome.carom.seconds).c_str(),
                    row.ratio(false));
        if (isQuery(operation))
            std::printf(" %s | %.1f× |\n", withUnit(outcome.caromBatched.seconds).c_str(),
                        row.ratio(true));
        else
            std::puts(" | |");
    }
}

void printSummary(Operation operation, std::span<const Row> rows)
{
    std::printf("| %s |", operationNames[int(operation)].data());
    double worst = std::numeric_limits<double>::infinity();
    for (const bool batched : {false, true}) {
        double product = 1;
        int count = 0;
        for (const Row& row : rows.first(batched && !isQuery(operation) ? 0 : rows.size())) {
            worst = std::min(worst, row.ratio(batched));
            product *= row.isLarge ? row.ratio(batched) : 1;
            count += row.isLarge;
        }
        if (count > 0)
            std::printf(" %.1f×", std::pow(product, 1.0 / count));
        std::printf(" |");
    }
    std::printf(" %.1f× |\n", worst);
}

void runAll(const Words& words)
{
    const bool quick = words.has("quick");
    std::map<Operation, std::vector<Row>> rows;
    std::string memory;
    for (const std::size_t scene : words.chosen(test::worldNames)) {
        for (const std::size_t size : words.chosen(sizeNames)) {
            const auto name = std::string(test::worldNames[scene]) + " " + sizeNames[size].data();
            std::fprintf(stderr, "%s\n", name.c_str());
            const Contest contest(test::worldNames[scene], sizes[size], quick ? 50'000 : 200'000);
            std::vector<Library> libraries{caromLibrary(contest)};
            if (!words.has("alone")) {
                for (const auto peer : {embreeLibrary, boostLibrary, cgalLibrary, box2dLibrary})
                    libraries.push_back(peer(contest));
            }
            for (const std::size_t place : words.chosen(operationNames)) {
                const auto operation = Operation(place);
                rows[operation].push_back(
                    {name, size > 0, race(contest, libraries, operation, quick ? 2 : 4)});
            }
            const std::size_t bytes = Walls(contest.shapes).bytesUsed() / contest.whole.size();
            memory += (memory.empty() ? "" : ", ") + name + " " + std::to_string(bytes);
        }
    }

    std::puts("| Operation | Single | Batched | Worst cell |\n|---|--:|--:|--:|");
    for (const auto& [operation, itsRows] : rows)
        printSummary(operation, itsRows);
    std::puts("\n| Operation | Scene | Fastest peer | Carom | Ratio | Carom, batched | Ratio |\n"
              "|---|---|--:|--:|--:|--:|--:|");
    for (const auto& [operation, itsRows] : rows)
        printRows(operation, itsRows);
    std::printf("\nBytes for each segment: %s.\n", memory.c_str());
}

} // namespace
} // namespace carom::bench

int main(int argc, char** argv)
{
    const carom::bench::Words words(std::span(argv, argc).subspan(1));
    if (!words.areKnown()) {
        std::fputs(carom::bench::usage, stderr);
        return 2;
    }
    try {
        carom::bench::runAll(words);
    } catch (const std::runtime_error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
