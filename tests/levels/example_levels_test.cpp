#include "core/geometry/distance.h"
#include "tests/levels/written_level.h"
#include "tests/support/public_levels.h"

using namespace carom;

class ExampleLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void haveRoomForTheirSpawns()
    {
        const QFileInfoList files = QDir(CAROM_SOURCE_DIR "/resources/examples/levels")
                                        .entryInfoList({"*.svg", "*.tscn", "*.tmx"});
        QVERIFY(files.size() >= 2);
        for (const QFileInfo& file : files) {
            const auto level = loadLevel(file.filePath(), {});
            QVERIFY2(level, qPrintable(file.fileName()));
            const LevelSource::Marker& spawn = (*level)->source.markers.at(0);
            QVERIFY(spawn.role == LevelSource::Marker::Role::Spawn && spawn.size);
            for (const Shape& wall : (*level)->walls)
                QVERIFY(footOn(wall, spawn.at).distance >= spawn.size->maxCoeff() / 2);
            test::verifyLayersCanBePicked(file.filePath());
        }
    }

    void publicLayersCanBePicked()
    {
        const std::vector<test::PublicLevel> levels = test::publicLevels();
        if (levels.empty())
            QSKIP("The public levels are not beside the project.");
        for (const test::PublicLevel& level : levels)
            if (level.format != u"tiled" && level.expected["auto"].toBool())
                test::verifyLayersCanBePicked(level.path);
    }
};

CAROM_TEST_SUITE(ExampleLevelsTest)
#include "example_levels_test.moc"
