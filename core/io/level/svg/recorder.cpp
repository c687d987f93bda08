#include "core/io/level/svg/recorder.h"

#include "core/level/curves.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QSvgRenderer>

namespace carom::svg {
namespace {

using Cubic = std::array<Vec2, 4>;

/// Qt turns an arc into cubics that stray by 0.03% of the radius, too much for a large one. Their
/// control points lie equally far towards the tangents' crossing, which gives the arc back.
bool appendAsArc(std::vector<Vec2>& points, const Cubic& curve)
{
    constexpr double sameShare = 1e-7;
    constexpr int pieces = 4;
    const Vec2 leaving = curve[1] - curve[0];
    const Vec2 arriving = curve[2] - curve[3];
    const Vec2 chord = curve[3] - curve[0];
    const double share = cross(leaving, arriving) / cross(chord, arriving);
    const double cosine = 3 * share / (4 - 3 * share); // of half the arc's angle
    const double otherShare = cross(leaving, arriving) / cross(chord, leaving);
    // Qt's pieces turn by a right angle at most, and nearly straight ones are exact enough.
    const bool isArc = std::abs(share - otherShare) < sameShare && cosine > 0.7 && cosine < 0.99;
    if (!isArc)
        return false;

    const double half = std::acos(cosine);
    const Vec2 middle = curve[0] + chord / 2;
    const Vec2 crossing = curve[0] + leaving / share;
    const Vec2 centre = (middle - cosine * cosine * crossing) / (1 - cosine * cosine);
    Eigen::Matrix2d axes;
    axes << (middle - centre) / cosine, chord / (2 * std::sin(half));
    const double step = 2 * half / pieces;
    const double handle = 4.0 / 3 * std::tan(step / 4);
    const auto way = [&](int i) {
        return Vec2(std::cos(i * step - half), std::sin(i * step - half));
    };
    for (int i = 1; i <= pieces; ++i)
        appendCubic(points, centre + axes * (way(i - 1) + handle * leftOf(way(i - 1))),
                    centre + axes * (way(i) - handle * leftOf(way(i))),
                    i == pieces ? curve[3] : Vec2(centre + axes * way(i)));
    return true;
}

class RecordingEngine : public QPaintEngine {
public:
    RecordingEngine(std::size_t count, std::function<void(std::size_t, std::size_t)> onDrawn)
        : QPaintEngine(AllFeatures), m_outlines(count), m_onDrawn(std::move(onDrawn))
    {
    }

    std::vector<Outline> takeOutlines()
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
        return std::move(m_outlines);
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override
    {
    }

    using QPaintEngine::drawEllipse;
    void drawEllipse(const QRectF& box) override
    {
        draw([&](Outline& outline, const Affine& map) -> std::size_t {
            const Shape shape =
                ellipseIn({Vec2(box.left(), box.top()), Vec2(box.right(), box.bottom())}, map);
            if (const auto* circle = std::get_if<Circle>(&shape)) {
                outline.circle = *circle;
                return 1;
            }
            const Points& ring = std::get<Polygon>(shape).outline;
            outline.runs.emplace_back(ring.begin(), ring.end()).push_back(ring[0]);
            return ring.size();
        });
    }

    void drawPath(const QPainterPath& path) override
    {
        constexpr int mostThatQtReads = 0x7FFF;
        const bool hasArcs = (painter()->pen().color().rgb() & hasArcsBit) != 0;
        draw([&](Outline& outline, const Affine& map) {
            const auto at = [&](int i) {
                return map * Vec2(path.elementAt(i).x, path.elementAt(i).y);
            };
            outline.isCutOff = outline.isCutOff || path.elementCount() > mostThatQtReads;
            std::size_t added = 0;
            // A further piece starts with a move to where the last one ended, unless Qt has
            // replaced that with the move that followed it.
            const bool goesOn = !outline.runs.empty() && !path.isEmpty() &&
                                outline.runs.back().back().isApprox(at(0), 1e-9);
            for (int i = goesOn ? 1 : 0; i < path.elementCount(); ++i) {
                if (path.elementAt(i).isMoveTo())
                    outline.runs.emplace_back();
                std::vector<Vec2>& run = outline.runs.back();
                const std::size_t before = run.size();
                if (path.elementAt(i).isCurveTo()) {
                    const Cubic curve{run.back(), at(i), at(i + 1), at(i + 2)};
                    if (!hasArcs || !appendAsArc(run, curve))
                        appendCubic(run, curve[1], curve[2], curve[3]);
                    i += 2;
                } else {
                    run.push_back(at(i));
                }
                added += run.size() - before;
                if (added > pointsBetweenReports)
                    m_onDrawn(number(), std::exchange(added, 0));
            }
            return added;
        });
    }

private:
    static constexpr std::size_t pointsBetweenReports = 100'000;

    std::size_t number() const { return painter()->pen().color().rgb() & (hasArcsBit - 1); }

    template <class Draw>
    void draw(const Draw& addTo)
    {
        // Qt draws each shape twice: its fill with no pen, then its stroke.
        const QTransform& t = painter()->worldTransform();
        if (m_failure || painter()->pen().style() == Qt::NoPen || t.determinant() == 0)
            return;
        Affine map = Affine::Identity();
        map.affine() << t.m11(), t.m21(), t.dx(), t.m12(), t.m22(), t.dy();
        try {
            m_onDrawn(number(), addTo(m_outlines.at(number()), map));
        } catch (...) {
            // Qt Svg is not built to be unwound.
            m_failure = std::current_exception();
        }
    }

    std::vector<Outline> m_outlines;
    std::function<void(std::size_t, std::size_t)> m_onDrawn;
    std::exception_ptr m_failure;
};

class RecordingDevice : public QPaintDevice {
public:
    explicit RecordingDevice(QPaintEngine& engine) : m_engine(engine) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric asked) const override
    {
        return asked == PdmDevicePixelRatioScaled ? int(devicePixelRatioFScale()) : 1;
    }

private:
    QPaintEngine& m_engine;
};

} // namespace

std::vector<Outline> record(const QByteArray& plainSvg, std::size_t count,
                            const std::function<void(std::size_t, std::size_t)>& onDrawn)
{
    RecordingEngine engine(count, onDrawn);
    RecordingDevice device(engine);
    QPainter painter(&device);
    QSvgRenderer(plainSvg).render(&painter, QRectF(0, 0, 1, 1));
    painter.end();
    return engine.takeOutlines();
}

} // namespace carom::svg
