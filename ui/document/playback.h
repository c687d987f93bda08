#pragma once

#include "core/geometry/trace/fixed_step.h"
#include "core/geometry/trace/trace.h"
#include "ui/document/document.h"
#include "ui/document/kept_result.h"

#include <QElapsedTimer>
#include <QTimer>

namespace carom {

/// The ball on the timeline, and the moment of its path that is shown. None of it is saved.
class Playback : public QObject {
    Q_OBJECT

public:
    using FanLegs = std::vector<std::vector<Leg>>;

    struct Fan {
        bool shown = false;
        int balls = 2000;
        double degrees = 30;
    };

    struct FixedStep {
        bool shown = false;
        double hertz = 60;
    };

    explicit Playback(Document& document);

    /// The ball last selected, or else the scene's first.
    std::optional<Key> ball() const;
    /// Empty if there is no ball.
    const Path& path() const;
    double duration() const;

    double time() const { return std::min(m_time, duration()); }
    /// The hit whose working is shown: the one stepped to, or else the next to come.
    std::size_t bounce() const;
    void seek(double time);
    /// To the next bounce, or with −1 to the one before.
    void step(int direction);

    bool isPlaying() const { return m_ticker.isActive(); }
    void setPlaying(bool playing);
    void setRate(double rate) { m_rate = rate; }

    const Fan& fan() const { return m_fan; }
    void setFan(const Fan& fan);
    /// These need a ball, as do the two for the fixed step.
    const FanLegs& fanLegs() const;
    /// Work that gives the same on any thread, and never an earlier one.
    std::function<FanLegs()> fanWork() const;
    const FixedStep& fixedStep() const { return m_fixedStep; }
    void setFixedStep(const FixedStep& fixedStep);
    const FixedStepRun& fixedStepRun() const;
    std::function<FixedStepRun()> fixedStepWork() const;

    /// Whether an earlier path or overlay is standing in for one that takes long to trace.
    bool isTracing() const
    {
        return m_path.isPending() || m_fanLegs.isPending() || m_run.isPending();
    }

signals:
    void changed();

private:
    void invalidate();
    void announce();
    void followSelection();
    void rewind();
    void advance();

    Document& m_document;
    std::optional<Key> m_chosen;
    mutable bool m_knowsFirstBall = false;
    mutable std::optional<Key> m_firstBall;
    mutable KeptResult<Path> m_path{[this] {
        m_run.invalidate();
        announce();
    }};
    mutable KeptResult<FanLegs> m_fanLegs{[this] { emit changed(); }};
    mutable KeptResult<FixedStepRun> m_run{[this] { emit changed(); }};
    double m_time = 0;
    std::optional<std::size_t> m_steppedTo; // kept while a drag changes that bounce's time
    double m_rate = 1;
    Fan m_fan;
    FixedStep m_fixedStep;
    QTimer m_ticker;
    QElapsedTimer m_clock;
};

} // namespace carom
