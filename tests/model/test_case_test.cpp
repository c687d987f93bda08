#include "tests/support/scenes.h"
#include "tests/support/small_level.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class TestCaseTest : public QObject {
    Q_OBJECT

    /// The exit status of a program of these functions, or none if it does not compile.
    static std::optional<int> statusOf(const QString& functions, const QString& calls)
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("test.cpp"),
                  (functions + "int main() {\n" + calls + "}\n").toUtf8());
        if (QProcess::execute(CAROM_COMPILER,
                              {"-std=c++17", "-Wall", "-Werror", "-isystem", CAROM_EIGEN_DIR,
                               folder.filePath("test.cpp"), "-o", folder.filePath("test")}) != 0)
            return std::nullopt;
        return QProcess::execute(folder.filePath("test"), {});
    }

private slots:
    void everyResultCompilesAndPassesInCpp()
    {
        const Scene scene = sceneOf(everyType + R"(,
            {'id': 'deep', 'type': 'circle', 'center': [27, 12], 'radius': 0.5, 'wall': false},
            {'id': 'toPost', 'type': 'projection', 'of': 'A', 'onto': 'post'},
            {'id': 'toRay', 'type': 'distance', 'between': ['ray', 'A']},
            {'id': 'apart', 'type': 'distance', 'between': ['fence', 'rock']},
            {'id': 'reflected', 'type': 'bounce', 'of': 'b', 'off': 'wall'},
            {'id': 'far', 'type': 'point', 'at': [1000000000.5, -1e9]},
            {'id': 'farFoot', 'type': 'projection', 'of': 'far', 'onto': 'line'})");
        QString functions;
        QString calls;
        for (const Key key : scene.keys()) {
            const TestCase test = Node(scene, key).testCase();
            QCOMPARE(!test.isEmpty(), scene.object(key).isConstruction() ||
                                          ((Kind::Ball | Kind::Circle) & scene.kind(key)));
            if (!test.isEmpty()) {
                functions += test.write(QString("case%1").arg(key), Language::Cpp);
                calls += QString("test_case%1();\n").arg(key);
            }
        }
        QCOMPARE(statusOf(functions, calls), 0);
    }

    void aWrongFormulaFails()
    {
        const Scene scene = sceneOf(everyType);
        const QString wrong = nodeOf(scene, "hit")
                                  .testCase()
                                  .write("bounce", Language::Cpp)
                                  .replace("S + n", "S - n");
        QVERIFY(statusOf(wrong, "test_bounce();").value() != 0);
    }

    void eachLanguageHasItsOwnSpellingAndNoneOfTheUsersText()
    {
        const Scene scene =
            sceneOf("{'id': 'a */ x', 'type': 'vector', 'to': [3, -4]}, {'id': 'b', 'type': "
                    "'vector', 'to': [2, 0]},"
                    "{'id': 'p', 'type': 'projection', 'of': 'a */ x', 'onto': 'b'}");
        const TestCase test = nodeOf(scene, "p").testCase();
        QCOMPARE(test.write("projection", Language::GDScript),
                 "func test_projection() -> void:\n\tvar a: Vector2 = Vector2(3.0, -4.0)\n\tvar b: "
                 "Vector2 = Vector2(2.0, 0.0)\n"
                 "\tvar projection: Vector2 = a.dot(b) / b.dot(b) * b\n\tassert((projection - "
                 "Vector2(3.0, 0.0)).length() < 1e-04)\n");
        QVERIFY(test.write("projection", Language::CSharp)
                    .contains(
                        "        Vector2 projection = Vector2.Dot(a, b) / Vector2.Dot(b, b) * b;\n"
                        "        Assert.Less((projection - new Vector2(3.0f, 0.0f)).magnitude, "
                        "1e-04f);\n"));
    }
};

CAROM_TEST_SUITE(TestCaseTest)
#include "test_case_test.moc"
