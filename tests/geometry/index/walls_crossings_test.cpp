#include "core/geometry/distance.h"
#include "core/geometry/index/piece_crossing.h"
#include "core/geometry/index/pieces.h"
#include "tests/geometry/index/samples.h"
#include "tests/support/suite.h"

using namespace carom;
using test::Frame;

namespace {

using WallPairs = std::vector<std::pair<WallId, WallId>>;

WallPairs pairsByBruteForce(std::span<const Shape> shapes)
{
    const auto pieces = spatial::Pieces::of(
        shapes.size(), [](std::size_t place) { return WallId(place); },
        [&](WallId wall) { return &shapes[wall]; });
    WallPairs pairs;
    const auto note = [&](const std::optional<Vec2>& place, WallId a, WallId b) {
        if (place)
            pairs.emplace_back(std::minmax(a, b));
    };
    std::vector<WallPiece> edges; // those that rays, lines and circles are tested against
    for (const spatial::Segment& a : pieces.segments) {
        for (const spatial::Segment* b = pieces.segments.data(); b != &a; ++b) {
            if (a.box().intersects(b->box()))
                note(meetingPlace(a, *b), a.wall, b->wall);
        }
        if (a.toNext != spatial::Segment::repeatedVertex)
            edges.push_back({a.straight(), a.wall});
    }
    const auto meetEdges = [&](const auto& shape, WallId wall) {
        for (const WallPiece& edge : edges)
            note(spatial::meetingPlace(shape, std::get<Straight>(edge.shape)), wall, edge.wall);
    };
    for (const WallPiece& line : pieces.unbounded) {
        meetEdges(std::get<Straight>(line.shape), line.wall);
        edges.push_back(line);
    }
    for (const spatial::Disc& a : pieces.discs) {
        meetEdges(a.circle, a.wall);
        for (const spatial::Disc* b = pieces.discs.data(); b != &a; ++b)
            note(spatial::meetingPlace(a.circle, b->circle), a.wall, b->wall);
    }
    std::ranges::sort(pairs);
    return pairs;
}

std::vector<Vec2> placesIn(const std::vector<Shape>& shapes)
{
    std::vector<Vec2> places;
    for (const Crossing& crossing : Walls(shapes).crossings())
        places.push_back(crossing.at);
    return places;
}

} // namespace

class WallsCrossingsTest : public QObject {
    Q_OBJECT

    using Places = std::vector<Vec2>;

private slots:
    void agreesWithBruteForce_data() { test::addFrameRows(); }
    void agreesWithBruteForce()
    {
        QFETCH(Frame, frame);
        for (const test::Sample& sample : test::samplesIn(frame)) {
            const WallPairs expected = pairsByBruteForce(sample.shapes);
            for (const Walls& walls : test::wallsForEachTarget(sample.shapes)) {
                WallPairs found;
                for (const Crossing& crossing : walls.crossings()) {
                    found.emplace_back(crossing.first, crossing.second);
                    if (found.size() % 16 != 0)
                        continue;
                    for (const WallId wall : {crossing.first, crossing.second})
                        COMPARE_NEAR(footOn(sample.shapes[wall], crossing.at).distance, 0,
                                     frame.lengthSlack());
                }
                std::ranges::sort(found);
                QVERIFY2(found == expected, qPrintable(sample.name));
            }
        }
    }

    void findsCrossingsAndTouches()
    {
        const Straight base{{0, 0}, {4, 0}};
        QCOMPARE(placesIn({base, Straight{{1, -1}, {3, 1}}}), Places({{2, 0}}));
        QCOMPARE(placesIn({base, Straight{{1, 0}, {1, 1}}}), Places({{1, 0}}));
        QCOMPARE(placesIn({base, Straight{{4, 0}, {5, 0}}}), Places({{4, 0}}));
        QCOMPARE(placesIn({base, Straight{{6, 0}, {3, 0}}}), Places({{3, 0}}));
        QCOMPARE(placesIn({base, Straight{{2, 0}, {2, 0}}}), Places({{2, 0}}));
        QCOMPARE(placesIn({base, Straight{{1, 5}, {1, 4}, Extent::Ray}}), Places({{1, 0}}));
        QCOMPARE(placesIn({base, Straight{{1, 4}, {1, 5}, Extent::Line}}), Places({{1, 0}}));
        QCOMPARE(placesIn({base, Circle{{0, 0}, 1}}), Places({{1, 0}}));
        QCOMPARE(placesIn({Circle{{3, 0}, 2}, Circle{{0, 0}, 1}}), Places({{1, 0}}));
    }

    void passesOverNearMisses()
    {
        const Straight base{{0, 0}, {4, 0}};
        QCOMPARE(placesIn({base, Straight{{1, 1e-30}, {1, 1}}}), Places());
        QCOMPARE(placesIn({base, Straight{{std::nextafter(4.0, 5.0), 0}, {5, 0}}}), Places());
        QCOMPARE(placesIn({base, Straight{{1, 4}, {1, 5}, Extent::Ray}}), Places());
        QCOMPARE(placesIn({base, Circle{{2, 0}, 3}}), Places());
    }

    void passesOverNeighboursUnlessTheyFoldBack()
    {
        QCOMPARE(placesIn({Polygon{{{0, 0}, {1, 0}, {2, 0}, {2, 0}, {2, 2}, {0, 0}}}}), Places());
        QCOMPARE(placesIn({Polyline{{{0, 0}, {2, 0}, {1, 0}}}}), Places({{2, 0}}));
        QCOMPARE(placesIn({Polygon{{{0, 0}, {2, 2}, {2, 0}, {0, 2}}}}), Places({{1, 1}}));
    }

    void stopsAtTheLimit()
    {
        const std::vector<Shape> copies(100'000, Straight{{0, 0}, {1, 1}});
        QCOMPARE(Walls(copies).crossings(1000).size(), 1000U);
    }
};

CAROM_TEST_SUITE(WallsCrossingsTest)
#include "walls_crossings_test.moc"
