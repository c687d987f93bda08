#include "core/bake/cutting.h"
#include "core/geometry/orientation.h"
#include "core/level/curves.h"
#include "core/level/level.h"
#include "tests/support/suite.h"

#include <random>
#include <set>

using namespace carom;

class CuttingTest : public QObject {
    Q_OBJECT

    static inline Pace pace{nullptr};

    /// Squares and triangles on a small lattice touch and line up in every way.
    static std::vector<Shape> randomSolids(std::mt19937& random, bool onLattice)
    {
        LevelSource source{.layers = {{}}};
        const auto add = [&](const Shape& shape) {
            source.placements.push_back({.index = std::uint32_t(source.parts.size())});
            source.parts.push_back({{shape}, {}, 0});
        };
        for (int cell = 0; cell < 144; ++cell) {
            const Vec2 at(cell % 12, (cell - cell % 12) / 12.0);
            const auto kind = random() % 10;
            const Affine turn = turnByDegrees(onLattice ? 90.0 * double(random() % 4)
                                                        : double(random() % 3600) / 10);
            if (kind < 5)
                add(shifted(transformed(rectangleOf({Vec2(-1, -1), Vec2(1, 1)}), turn), 2 * at));
            else if (kind < 8)
                add(shifted(
                    transformed(Polygon{{Vec2(-1, -1), Vec2(1, -1), Vec2(kind % 2, 1)}}, turn),
                    2 * at));
        }
        return makeLevel(std::move(source))->walls;
    }

    static void verifyPiece(const Points& piece, const bake::PieceLimits& limits)
    {
        QVERIFY(piece.size() >= 3 && piece.size() <= limits.mostCorners);
        for (std::size_t i = 0; i < piece.size(); ++i) {
            QCOMPARE(std::ranges::count(piece, piece[i]), 1);
            const int turn =
                orientation(piece[i], piece[(i + 1) % piece.size()], piece[(i + 2) % piece.size()]);
            QVERIFY(limits.convex ? turn > 0 : turn != 0);
        }
    }

    static void verifyCut(const Polygon& solid, const bake::PieceLimits& limits,
                          std::mt19937& random)
    {
        const auto pieces = bake::cutIntoPieces(solid, limits, pace);
        QVERIFY(pieces);
        std::set<std::pair<double, double>> corners;
        forEachEdge(solid,
                    [&](const Straight& edge) { corners.emplace(edge.to.x(), edge.to.y()); });
        double spare = std::abs(signedArea(solid.outline));
        for (const Points& hole : solid.holes)
            spare -= std::abs(signedArea(hole));
        for (const Points& piece : *pieces) {
            verifyPiece(piece, limits);
            spare -= signedArea(piece);
            for (const Vec2& corner : piece)
                QVERIFY(corners.contains({corner.x(), corner.y()}));
        }
        QVERIFY(std::abs(spare) < 1e-9);
        std::uniform_real_distribution<double> coordinate(-1, 23);
        for (int probe = 0; probe < 50; ++probe) {
            const Vec2 point{coordinate(random), coordinate(random)};
            const auto holds = [&](const Points& piece) { return contains({piece}, point); };
            QCOMPARE(std::ranges::count_if(*pieces, holds), contains(solid, point) ? 1 : 0);
        }
    }

private slots:
    void piecesCoverEachSolidOnce()
    {
        std::mt19937 random(5);
        std::size_t holes = 0;
        for (int round = 0; round < 60 && !QTest::currentTestFailed(); ++round) {
            for (const Shape& wall : randomSolids(random, round % 3 != 0)) {
                holes += std::get<Polygon>(wall).holes.size();
                for (const bake::PieceLimits limits : {bake::PieceLimits{true, 8}, {false, 512}})
                    verifyCut(std::get<Polygon>(wall), limits, random);
            }
        }
        QVERIFY(holes > 200);
    }

    void aFrameBecomesTwoPieces()
    {
        const Polygon frame{rectangleOf({Vec2(0, 0), Vec2(10, 10)}).outline,
                            {rectangleOf({Vec2(1, 1), Vec2(9, 9)}).outline}};
        QCOMPARE(bake::cutIntoPieces(frame, {false, 512}, pace).value().size(), 2U);
    }

    void refusesRingsThatCross()
    {
        const Polygon bowTie{{Vec2(0, 0), Vec2(4, 4), Vec2(4, 0), Vec2(0, 4)}};
        QVERIFY(!bake::cutIntoPieces(bowTie, {false, 512}, pace));
    }
};

CAROM_TEST_SUITE(CuttingTest)
#include "cutting_test.moc"
