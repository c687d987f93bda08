#include "core/geometry/clearance/clearance.h"
#include "core/geometry/index/walls.h"
#include "tests/support/public_levels.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace carom;
using namespace carom::test;

class PublicClearanceTest : public QObject {
    Q_OBJECT

private slots:
    void followsWaysOut()
    {
        const std::vector<PublicLevel> levels = publicLevels();
        if (levels.empty())
            QSKIP("The public levels are not present.");
        int paths = 0;
        for (const PublicLevel& entry : levels) {
            const auto level = loadLevel(entry.path, entry.options);
            QVERIFY2(level, qPrintable(entry.name));
            const Walls walls((*level)->walls);
            const auto clearance = Clearance::build((*level)->walls);
            const double radius = (*level)->bounds.sizes().norm() / 200;
            const Vec2 spawn = Dice(1).within((*level)->bounds);
            for (const Leak& leak : clearance->leaks({{spawn}}, radius)) {
                ++paths;
                for (std::size_t i = 1; i < leak.path.size(); ++i)
                    QVERIFY2(!walls.sweep({leak.path[i - 1], radius * 0.999999},
                                          leak.path[i] - leak.path[i - 1]),
                             qPrintable(entry.name));
            }
        }
        QVERIFY(paths > 0);
    }
};

CAROM_TEST_SUITE(PublicClearanceTest)
#include "public_clearance_test.moc"
