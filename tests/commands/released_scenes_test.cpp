#include "tests/commands/program.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace carom;
using namespace carom::test;

/// Each scene in released/ is as a released version saves it, beside what that version made of it.
class ReleasedScenesTest : public QObject, Program {
    Q_OBJECT

    const QDir m_released{CAROM_SOURCE_DIR "/tests/commands/released"};

    /// A later version may say more, and may round another way.
    static bool agrees(const QJsonValue& now, const QJsonValue& then)
    {
        if (then.isDouble())
            return now.isDouble() && std::abs(now.toDouble() - then.toDouble()) <=
                                         1e-9 * (1 + std::abs(then.toDouble()));
        if (then.isArray())
            return std::ranges::equal(now.toArray().toVariantList(), then.toArray().toVariantList(),
                                      agrees, QJsonValue::fromVariant, QJsonValue::fromVariant);
        if (then.isObject())
            return now.isObject() &&
                   std::ranges::all_of(then.toObject().keys(), [&](const QString& key) {
                       return agrees(now[key], then[key]);
                   });
        return now == then;
    }

private slots:
    void theyMeanWhatTheyMeant()
    {
        const QFileInfoList scenes = m_released.entryInfoList({"*.carom"});
        QVERIFY(scenes.size() >= 2);
        for (const QFileInfo& scene : scenes) {
            const Outcome now = run("eval --json \"" + scene.filePath() + u'"');
            const QJsonObject then =
                QJsonDocument::fromJson(readFile(m_released.filePath(scene.baseName() + ".json")))
                    .object();
            QVERIFY(!then.isEmpty());
            QVERIFY2(agrees(now.json().object(), then), now.err + now.out);
        }
    }

    void nothingIsLostInSavingAgain()
    {
        const QString path = m_released.filePath("1-every-type.carom");
        const auto scene = loadScene(path);
        QVERIFY(scene);
        QBuffer saved;
        saved.open(QIODevice::WriteOnly);
        writeScene(*scene, saved, folderOf(path));
        QCOMPARE(saved.data(), readFile(path));

        QSet<const ObjectType*> types;
        for (const Key key : scene->keys())
            types << scene->object(key).type;
        constexpr qsizetype typesInVersion1 = 22;
        QCOMPARE(types.size(), typesInVersion1);
    }
};

CAROM_TEST_SUITE(ReleasedScenesTest)
#include "released_scenes_test.moc"
