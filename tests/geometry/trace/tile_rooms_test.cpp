#include "tests/geometry/trace/invariants.h"
#include "tests/geometry/trace/staging.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace carom;
using test::Dice;
using test::Frame;
using test::Stage;

namespace {

/// A walled map of whole and half tiles, where exact corner shots and exact fits are the rule.
class TileRoom {
public:
    static constexpr int size = 8;

    TileRoom(Dice& dice, Stage& stage)
    {
        const std::size_t filledInTen = 1 + dice.below(4);
        for (int x = 0; x < size; ++x) {
            for (int y = 0; y < size; ++y) {
                const bool isRim = std::min(x, y) == 0 || std::max(x, y) == size - 1;
                const bool isStart = x == 3 && y == 4;
                m_isFilled[x][y] = isRim || (!isStart && dice.below(10) < filledInTen);
            }
        }
        flood(3, 4);
        for (int x = 0; x < size; ++x) {
            for (int y = 0; y < size; ++y) {
                std::vector<Vec2> corners{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
                if (m_isFilled[x][y] && std::min(x, y) > 0 && std::max(x, y) < size - 1 &&
                    dice.below(4) == 0 && filledInTen % 2 == 1) {
                    corners.erase(corners.begin() + dice.below(4));
                    m_hasSlopes = true;
                }
                if (m_isFilled[x][y]) {
                    stage.polygon(corners);
                    m_tiles.push_back({corners});
                }
            }
        }
    }

    double clearance(const Vec2& point) const
    {
        double clearance = std::numeric_limits<double>::infinity();
        for (const Polygon& tile : m_tiles) {
            if (magnitude(tile.outline[0] - point) > 2)
                continue;
            double distance = std::numeric_limits<double>::infinity();
            forEachEdge(tile.outline, true, [&](const Straight& edge) {
                distance = std::min(distance, projectOnto(point, edge).distance());
            });
            clearance = std::min(clearance, contains(tile, point) ? -distance : distance);
        }
        // A ball must not slip between tiles, whether along a seam or past a shared corner.
        double toReachable = std::numeric_limits<double>::infinity();
        for (const Box& cell : m_reachable)
            toReachable = std::min(toReachable, cell.exteriorDistance(point));
        if (m_hasSlopes)
            toReachable = Box(Vec2(1, 1), Vec2(size - 1, size - 1)).exteriorDistance(point);
        return toReachable > 0 ? -toReachable : clearance;
    }

private:
    void flood(int x, int y)
    {
        if (m_isFilled[x][y] || std::exchange(m_isFlooded[x][y], true))
            return;
        m_reachable.emplace_back(Vec2(x, y), Vec2(x + 1, y + 1));
        flood(x - 1, y);
        flood(x + 1, y);
        flood(x, y - 1);
        flood(x, y + 1);
    }

    std::array<std::array<bool, size>, size> m_isFilled{};
    std::array<std::array<bool, size>, size> m_isFlooded{};
    std::vector<Box> m_reachable;
    std::vector<Polygon> m_tiles;
    bool m_hasSlopes = false;
};

} // namespace

class TileRoomsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addFrameRows(); }

    void keepsItsInvariants_data()
    {
        QTest::addColumn<bool>("falls");
        QTest::newRow("no gravity") << false;
        QTest::newRow("gravity") << true;
    }

    void keepsItsInvariants()
    {
        QFETCH_GLOBAL(Frame, frame);
        QFETCH(bool, falls);
        // Rare ones: rattling into an exact fit, landing tangent at a corner, a point settling in
        // one.
        for (const int seed : test::fuzzSeeds(100, {762, 816, 3374})) {
            Dice dice(seed);
            Stage stage(frame);
            const TileRoom room(dice, stage);
            const double radius = test::oneOf(dice, {0, 0, 0.25, 0.5, 0.5});
            Vec2 center(3.5, 4.5);
            Vec2 velocity;
            for (const int axis : {0, 1}) {
                center[axis] += (0.5 - radius) * test::oneOf(dice, {-1, 0, 0, 1}) *
                                (axis == 0 && radius == 0 ? 0.5 : 1);
                velocity[axis] = test::oneOf(dice, {-10, -5, -3, -2, -1, 0, 0, 1, 2, 3, 5, 10});
            }
            const double restitution = test::oneOf(dice, {1, 1, 0.9, 0.5, 0});
            stage.launch(center, radius, velocity, restitution,
                         test::oneOf(dice, {0, 0, 0, 0.25, 1}));
            if (falls)
                stage.falling();

            const Path path = stage.path({.bounces = 100, .time = 60});
            const auto clearance = [&](const Vec2& point) {
                const Vec2 plain = Eigen::Rotation2Dd(-frame.turn) * (point - frame.origin);
                return frame.scale * room.clearance(plain / frame.scale);
            };
            const QString fault = test::brokenInvariant(path, stage.ball, stage.gravity,
                                                        4 * frame.lengthSlack(), clearance);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
    }
};

CAROM_TEST_SUITE(TileRoomsTest)
#include "tile_rooms_test.moc"
