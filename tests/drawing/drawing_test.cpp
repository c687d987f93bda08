#include "core/drawing/clipping.h"
#include "core/drawing/fitting.h"
#include "core/drawing/grid.h"
#include "core/drawing/picking.h"
#include "core/drawing/scene_drawing.h"
#include "tests/support/frames.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <random>

using namespace carom;
using namespace carom::test;

class DrawingTest : public QObject {
    Q_OBJECT

    static Drawing drawn(const Scene& scene, const Viewport& view,
                         std::span<const Key> selection = {})
    {
        Drawing drawing;
        Page page(view, drawing);
        drawGrid(page);
        drawScene(scene, {selection}, page);
        page.placeLabels(
            [](const QString& text, TextStyle) { return Vec2(7 * text.size() + 4, 17); });
        return drawing;
    }

    static QString labelsOf(const Drawing& drawing)
    {
        QString all = "|";
        for (const Drawing::Text& text : drawing.texts)
            all += text.text + '|';
        return all;
    }

    static QStringList idsOf(const Scene& scene, const std::vector<Key>& keys)
    {
        QStringList ids;
        for (const Key key : keys)
            ids << scene.object(key).name();
        return ids;
    }

private slots:
    void aLabelThatGoesFarIsTiedToItsPlace()
    {
        for (const int crowd : {0, 36}) {
            Drawing drawing;
            Page page({Vec2::Zero(), 1, {400, 400}}, drawing);
            for (int y = -crowd; y < crowd; y += 2)
                page.shape(Straight{{-crowd, y}, {crowd, y}}, {});
            page.label({"P", TextStyle::Symbol, Ink::Red, Vec2::Zero()});
            page.placeLabels([](const QString&, TextStyle) { return Vec2(14, 16); }, 3);
            addLeaders(drawing);
            const auto& leaders = drawing.layers[std::size_t(Layer::Guide)];
            QCOMPARE(leaders.size(), crowd > 0 ? 1U : 0U);
            for (const Drawing::Mark& leader : leaders) {
                QVERIFY(drawing.texts.front().box.contains(drawing.pointsOf(leader).front()));
                QVERIFY((drawing.pointsOf(leader).back() - Vec2(200, 200)).norm() < 3);
            }
        }
    }

    void answersAppearUnasked()
    {
        const Scene scene = sceneOf(
            "{'id': 'wall', 'type': 'segment', 'from': [-9, 0], 'to': [9, 0]},"
            "{'id': 'ball', 'type': 'ball', 'center': [-4, 4], 'radius': 1, 'velocity': [2, -2]}");
        const QString labels = labelsOf(drawn(scene, {}));
        for (const char* wanted :
             {"|d = 3 · apart|", "|S|", "|N|", "|n|", "|T|", "|F|", "|45°|45°|"})
            QVERIFY2(labels.contains(wanted), qPrintable(labels));
    }

    void aCircleShowsItsPushOnlyWhenSelected()
    {
        const Scene scene =
            sceneOf("{'id': 'wall', 'type': 'segment', 'from': [0, 0], 'to': [4, 0]},"
                    "{'id': 'c', 'type': 'circle', 'center': [2, 0.5], 'radius': 1}");
        QVERIFY(!labelsOf(drawn(scene, {})).contains("push"));
        QVERIFY(labelsOf(drawn(scene, {}, std::array{Key(1)}))
                    .contains("|d = −0.5 · overlapping|push (0, 0.5)|"));
    }

    void inAnyViewMarksStayNearThePageAndLabelsApart()
    {
        const Scene scene = sceneOf(everyType, "'gravity': [0, -3], ");
        std::mt19937 random(11);
        std::uniform_real_distribution<double> spread(-1, 1);
        for (int round = 0; round < 300; ++round) {
            const Vec2 center =
                round % 3 ? Vec2(20 * spread(random), 20 * spread(random)) : Vec2(0.5, 0);
            const Viewport view = Viewport{center, 30, {900, 600}, round % 2 == 0}.zoomed(
                std::pow(10, (round % 5 ? 1 : 16) * spread(random)), {450, 300});
            const Drawing drawing =
                drawn(scene, view, std::array{Key(random() % scene.keyCount())});
            for (const Vec2& point : drawing.points)
                QVERIFY(point.allFinite() && magnitude(point) < 3000);
            for (const Drawing::Text& text : drawing.texts) {
                QVERIFY(Box(Vec2::Zero(), view.size).contains(text.box));
                QVERIFY2(!text.text.contains("nan") && !text.text.contains("inf"),
                         qPrintable(text.text));
                for (const Drawing::Text& other : drawing.texts)
                    QVERIFY(&text == &other || !text.box.intersects(other.box));
            }
        }
    }

    void aDistantSceneLooksTheSame()
    {
        const auto shapeAt = [](int origin) {
            const Scene scene =
                sceneOf(QString("{'id': 'w', 'type': 'segment', 'from': [%1, %1], 'to': [%2, %1]}")
                            .arg(origin)
                            .arg(origin + 3)
                            .toUtf8());
            const Drawing drawing = drawn(scene, fitScene(scene, {}));
            const auto points = drawing.pointsOf(drawing.layers[std::size_t(Layer::Shape)].at(0));
            return std::vector(points.begin(), points.end());
        };
        QCOMPARE(shapeAt(1'000'000'000), shapeAt(0));
        QCOMPARE(shapeAt(0).front(), Vec2(48, 300));
    }

    void clippingAgreesWithSampling()
    {
        std::mt19937 random(5);
        const auto anywhere = [&] { return Vec2(int(random() % 13) - 6, int(random() % 13) - 6); };
        const Box box(Vec2(-2.5, -1.5), Vec2(3.5, 2.5));
        for (int round = 0; round < 500; ++round) {
            const Straight straight{anywhere(), anywhere(), Extent(round % 3)};
            if (straight.from == straight.to)
                continue;
            const auto seen = clip(straight, box);
            for (int step = -80; step <= 80; ++step) {
                const Vec2 point = straight.from + (step + 0.013) / 8 * straight.along();
                const bool expected =
                    box.contains(point) && projectOnto(point, straight).distance() < 1e-9;
                QCOMPARE(seen && projectOnto(point, *seen).distance() < 1e-9, expected);
            }
        }
    }

    void zoomKeepsThePointUnderTheCursor()
    {
        const Viewport view{{3, -2}, 40, {800, 600}};
        COMPARE_NEAR(view.zoomed(7, {100, 50}).toScene({100, 50}), view.toScene({100, 50}), 1e-12);
        QCOMPARE(GridSpacing(200).snap(0.31), 0.3);
    }

    void pickingPrefersDotsThenLinesThenInsides()
    {
        const Scene scene =
            sceneOf("{'id': 'big', 'type': 'circle', 'center': [0, 0], 'radius': 5},"
                    "{'id': 'A', 'type': 'point', 'at': [1, 0]},"
                    "{'id': 'wall', 'type': 'segment', 'from': [-2, 0], 'to': [2, 0]},"
                    "{'id': 'ghost', 'type': 'point', 'at': [1, 0], 'hidden': true}");
        QCOMPARE(idsOf(scene, objectsAt(scene, {1.05, 0}, 0.02)),
                 (QStringList{"A", "wall", "big"}));
        QCOMPARE(idsOf(scene, objectsAt(scene, {6, 0}, 0.02)), QStringList());
        QCOMPARE(idsOf(scene, objectsWithin(scene, {Vec2(-3, -1), Vec2(3, 1)}, 0.02)),
                 (QStringList{"A", "wall"}));
    }
};

CAROM_TEST_SUITE(DrawingTest)
#include "drawing_test.moc"
