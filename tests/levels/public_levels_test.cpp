#include "core/geometry/index/walls.h"
#include "tests/support/public_levels.h"
#include "tests/support/suite.h"

using namespace carom;

namespace {

void verifyWithin(const QString& what, double found, double expected, double allowed)
{
    QVERIFY2(
        std::abs(found - expected) <= allowed,
        qPrintable(QString("%1 is %2, not %3").arg(what).arg(found, 0, 'f').arg(expected, 0, 'f')));
}

} // namespace

class PublicLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheAnswers_data()
    {
        if (m_levels.empty())
            QSKIP("The public levels are not beside the project.");
        QTest::addColumn<int>("index");
        QTest::addColumn<bool>("automatic");
        for (int i = 0; i < int(m_levels.size()); ++i) {
            const test::PublicLevel& entry = m_levels[i];
            if (!isLevelFile(entry.path))
                continue;
            QTest::addRow("%s", qPrintable(entry.name)) << i << false;
            if (entry.expected["auto"].toBool() && !entry.options.solid.isEmpty())
                QTest::addRow("%s, automatic", qPrintable(entry.name)) << i << true;
        }
    }

    void matchesTheAnswers()
    {
        constexpr double pixels = 0.25;
        constexpr double share = 0.002;
        QFETCH(int, index);
        QFETCH(bool, automatic);
        const QJsonObject& expected = m_levels[index].expected;
        LevelOptions options = m_levels[index].options;
        if (automatic)
            options.solid.clear();
        const auto loaded = loadLevel(m_levels[index].path, options);
        if (!loaded)
            QFAIL(qPrintable(loaded.error().message()));
        const Level& level = **loaded;

        for (int i = 0; i < 4; ++i)
            verifyWithin(QString("bound %1").arg(i),
                         (i < 2 ? level.bounds.min() : level.bounds.max())[i % 2],
                         expected["bounds"][i].toDouble(), pixels);
        const double area = expected["solidArea"].toDouble();
        verifyWithin("the area", level.solidArea, area, share * area);
        const double length = expected["openLength"].toDouble();
        verifyWithin("the open length", level.openLength, length, share * length);

        const Walls walls(level.walls);
        for (const QJsonValue probe : expected["probes"].toArray()) {
            const Vec2 at(probe[0].toDouble(), probe[1].toDouble());
            const auto nearest = walls.closest(at);
            QVERIFY(nearest);
            verifyWithin(QString("the distance from %1, %2").arg(at.x()).arg(at.y()),
                         nearest->distance, probe[2].toDouble(), pixels);
            QVERIFY(!level.sourceAt(nearest->at).isEmpty());
        }
        for (const QJsonValue marker : expected["markers"].toArray()) {
            const Vec2 at(marker["x"].toDouble(), marker["y"].toDouble());
            const auto matches = [&](const LevelSource::Marker& found) {
                return found.role == LevelSource::Marker::Role::Spawn &&
                       found.name == marker["name"].toString() && (found.at - at).norm() <= pixels;
            };
            QVERIFY2(std::ranges::any_of(level.source.markers, matches),
                     qPrintable("no spawn " + marker["name"].toString()));
        }
    }

private:
    std::vector<test::PublicLevel> m_levels = test::publicLevels();
};

CAROM_TEST_SUITE(PublicLevelsTest)
#include "public_levels_test.moc"
