#include "core/io/level/reading/references.h"
#include "tests/levels/limits/past_limit.h"
#include "tests/levels/written_level.h"

using namespace carom;

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void refuses_data()
    {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t i = 0; i < m_cases.size(); ++i)
            if (m_cases[i].pace == test::Quick)
                QTest::newRow(m_cases[i].title) << i;
    }

    void refuses()
    {
        QFETCH(std::size_t, index);
        const test::WrittenLevel files;
        const QString path =
            m_cases[index].write(std::bind_front(&test::WrittenLevel::write, &files));
        const auto source = readLevelSource(path, {.withArt = true});
        QVERIFY(!source);
        VERIFY_SAYS(source.error().cause, m_cases[index].refusal);
    }

    /// More than are kept at the first reading.
    void keepsEveryTileOfAVeryLargeMap()
    {
        constexpr int side = 2100;
        const QByteArray cells = QByteArray("\1\0\0\0", 4).repeated(side * side);
        const QByteArray map =
            "<map width='2100' height='2100' tilewidth='2' tileheight='2'><tileset firstgid='1' "
            "tilewidth='2' tileheight='2' columns='1'><image source='a.png'/></tileset><layer "
            "name='Walls' "
            "width='2100' height='2100'><data encoding='base64' compression='zlib'>" +
            qCompress(cells, 1).mid(4).toBase64() + "</data></layer></map>";
        const test::WrittenLevel files;
        const auto source = readLevelSource(files.write("a.tmx", map), {.withArt = true});
        QVERIFY(source);
        QCOMPARE(source->layers.size(), 1U);
        for (const std::vector<Placement>* list : {&source->placements, &source->art}) {
            QCOMPARE(std::ssize(*list), side * side);
            QCOMPARE(list->back().offset, Vec2(4198, 4198));
        }
    }

    void leavesOutArtThatIsOutOfRange()
    {
        const Level level = test::WrittenLevel().load(
            "a.tmx",
            "<map width='1' height='1' tilewidth='1' tileheight='1'><group offsetx='1e15'>"
            "<imagelayer offsetx='1e15'><image source='a.png'/></imagelayer></group></map>",
            {.withArt = true, .mayBeEmpty = true});
        QVERIFY(level.source.art.empty());
        VERIFY_SAYS(level.source.unsupported.join(u' '), "out of range");
    }

    void staysWithinAConfinement()
    {
        const test::WrittenLevel files;
        const QString outside = files.write("a.tsx", "<tileset/>");
        const auto mapWith = [](const QString& tileset) {
            return "<map width='1' height='1' tilewidth='1' tileheight='1'><tileset firstgid='1' "
                   "source='" +
                   tileset.toUtf8() + "'/></map>";
        };
        confineLevelsTo(files.path("a"));
        const auto restore = qScopeGuard([] { confineLevelsTo({}); });
        VERIFY_SAYS(files.error("a/a.tmx", mapWith("../a.tsx")), "not a local file");
        VERIFY_SAYS(files.error("a/a.tmx", mapWith(outside)), "not a local file");
        VERIFY_SAYS(files.error("a/../a.tmx", mapWith("a.tsx")), "outside the folder");
        files.write("a/a.tsx", "<tileset/>");
        VERIFY_SAYS(files.error("a/a.tmx", mapWith("a.tsx")), "nothing solid");
    }

private:
    const std::vector<test::PastLimit> m_cases = test::levelsPastLimits();
};

CAROM_TEST_SUITE(LimitsTest)
#include "limits_test.moc"
