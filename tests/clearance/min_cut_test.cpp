#include "core/geometry/clearance/min_cut.h"
#include "tests/support/suite.h"

#include <random>

using namespace carom;

class MinCutTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTryingEverySubset()
    {
        struct Border {
            unsigned a;
            unsigned b;
            int cost;
        };
        constexpr unsigned nodes = 10; // the first is kept outside
        std::mt19937 random(4);
        for (int round = 0; round < 400; ++round) {
            passage::MinCut cut(nodes);
            cut.keepOutside(0);
            std::array<int, nodes> worths{};
            for (unsigned node = 1; node < nodes; ++node)
                cut.setWorth(node, worths[node] = int(random() % 8));
            std::vector<Border> borders(6 + round % 14);
            for (Border& border : borders) {
                const unsigned a = random() % nodes;
                border = {a, unsigned(a + 1 + random() % (nodes - 1)) % nodes,
                          1 + int(random() % 20)};
                cut.addBorder(border.a, border.b, border.cost);
            }
            const auto valueOf = [&](unsigned inside) {
                int value = 0;
                for (unsigned node = 0; node < nodes; ++node)
                    value += inside >> node & 1 ? worths[node] : 0;
                for (const Border& border : borders)
                    value -= (inside >> border.a ^ inside >> border.b) & 1 ? border.cost : 0;
                return value;
            };
            int best = 0;
            for (unsigned inside = 0; inside < 1U << nodes; inside += 2)
                best = std::max(best, valueOf(inside));
            unsigned found = 0;
            const std::vector<bool> solved = cut.solve();
            for (unsigned node = 0; node < nodes; ++node)
                found |= unsigned(solved[node]) << node;
            QCOMPARE(found & 1, 0U);
            QCOMPARE(valueOf(found), best);
        }
    }
};

CAROM_TEST_SUITE(MinCutTest)
#include "min_cut_test.moc"
