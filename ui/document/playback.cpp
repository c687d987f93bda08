#include "ui/document/playback.h"

#include "core/geometry/trace/fan.h"
#include "core/model/ball_path.h"

namespace carom {
namespace {

/// In bounces or steps: so few fit in a frame in any scene.
constexpr int fewTraced = 1000;

} // namespace

Playback::Playback(Document& document) : m_document(document)
{
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(16);
    connect(&m_ticker, &QTimer::timeout, this, &Playback::advance);
    connect(&document, &Document::selectionChanged, this, &Playback::followSelection);
    connect(&document, &Document::edited, this, &Playback::invalidate);
    connect(&document, &Document::wasReset, this, [this] {
        m_chosen.reset();
        m_fan.shown = m_fixedStep.shown = false;
        rewind();
    });
    connect(&document, &Document::sceneChanged, this, [this] {
        invalidate();
        announce();
    });
}

std::optional<Key> Playback::ball() const
{
    const Scene& scene = m_document.scene();
    const auto isBall = [&scene](Key key) {
        return key < scene.keyCount() && scene.value(key).as<Ball>() && !scene.object(key).hidden;
    };
    if (m_chosen && isBall(*m_chosen))
        return m_chosen;
    if (!m_knowsFirstBall) {
        const auto first = std::ranges::find_if(scene.nonWalls(), isBall);
        m_firstBall = first == scene.nonWalls().end() ? std::nullopt : std::optional(*first);
        m_knowsFirstBall = true;
    }
    return m_firstBall;
}

const Path& Playback::path() const
{
    const Scene& scene = m_document.scene();
    const auto key = ball();
    static const Path none{};
    if (!key)
        return none;
    return m_path.get(trailOf({scene, *key}) <= fewTraced, [&] {
        return [scene, key] { return pathOf({scene, *key}); };
    });
}

double Playback::duration() const
{
    if (path().legs.empty())
        return 0;
    const Leg& last = path().legs.back();
    if (std::isfinite(last.duration))
        return last.start.time + last.duration;
    // Long enough to see the ball leave.
    return last.start.time > 0 ? 1.5 * last.start.time : 3;
}

std::size_t Playback::bounce() const
{
    if (!m_steppedTo && m_time == 0)
        return 0;
    const auto& hits = path().hits;
    const std::size_t next = std::ranges::lower_bound(hits, time(), {}, &Hit::time) - hits.begin();
    return hits.empty() ? 0 : std::min(m_steppedTo.value_or(next), hits.size() - 1);
}

void Playback::seek(double time)
{
    m_time = std::clamp(time, 0.0, duration());
    m_steppedTo.reset();
    emit changed();
}

void Playback::step(int direction)
{
    m_ticker.stop();
    const auto& hits = path().hits;
    const auto passed = std::ranges::lower_bound(hits, time(), {}, &Hit::time) - hits.begin();
    std::ptrdiff_t target = direction > 0 ? passed : passed - 1;
    if (m_steppedTo)
        target = std::ptrdiff_t(bounce()) + direction;
    if (target < 0 || hits.empty()) {
        seek(direction > 0 ? duration() : 0);
        return;
    }
    m_steppedTo = std::min(std::size_t(target), hits.size() - 1);
    m_time = hits[*m_steppedTo].time;
    emit changed();
}

void Playback::setPlaying(bool playing)
{
    if (playing && duration() > 0) {
        m_time = time() < duration() ? time() : 0;
        m_clock.start();
        m_ticker.start();
    } else {
        m_ticker.stop();
    }
    emit changed();
}

void Playback::setFan(const Fan& fan)
{
    m_fan = fan;
    m_fanLegs.invalidate();
    emit changed();
}

const Playback::FanLegs& Playback::fanLegs() const
{
    return m_fanLegs.get(m_fan.balls <= Fan().balls, [this] { return fanWork(); });
}

std::function<Playback::FanLegs()> Playback::fanWork() const
{
    return [scene = m_document.scene(), key = *ball(), fan = m_fan] {
        return traceFan(scene.walls(), *scene.value(key).as<Ball>(), scene.settings().gravity,
                        {std::size_t(fan.balls), toRadians(fan.degrees)});
    };
}

const FixedStepRun& Playback::fixedStepRun() const
{
    return m_run.get(m_fixedStep.hertz * duration() <= fewTraced,
                     [this] { return fixedStepWork(); });
}

std::function<FixedStepRun()> Playback::fixedStepWork() const
{
    // A few frames more, to show what becomes of the last bounce.
    return [scene = m_document.scene(), key = *ball(),
            limits = FixedStepLimits{m_fixedStep.hertz, duration() + 3 / m_fixedStep.hertz}] {
        return runFixedStep(scene.walls(), *scene.value(key).as<Ball>(), scene.settings().gravity,
                            limits);
    };
}

void Playback::setFixedStep(const FixedStep& fixedStep)
{
    m_fixedStep = fixedStep;
    m_run.invalidate();
    emit changed();
}

void Playback::invalidate()
{
    m_knowsFirstBall = false;
    m_path.invalidate();
    m_fanLegs.invalidate();
    m_run.invalidate();
}

void Playback::announce()
{
    if (m_steppedTo && *m_steppedTo < path().hits.size())
        m_time = path().hits[*m_steppedTo].time;
    emit changed();
}

void Playback::followSelection()
{
    const auto key = m_document.onlySelected();
    if (!key || m_document.scene().kind(*key) != Kind::Ball)
        return;
    const bool another = key != ball();
    m_chosen = key;
    if (another) {
        rewind();
        emit changed();
    }
}

void Playback::rewind()
{
    m_ticker.stop();
    m_knowsFirstBall = false;
    m_path.clear();
    m_fanLegs.clear();
    m_run.clear();
    m_steppedTo.reset();
    m_time = 0;
}

void Playback::advance()
{
    const double next = m_time + m_rate * double(m_clock.restart()) / 1000;
    if (next >= duration())
        m_ticker.stop();
    seek(next);
}

} // namespace carom
