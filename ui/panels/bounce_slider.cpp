#include "ui/panels/bounce_slider.h"

#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace carom {
namespace {

constexpr int sliderSteps = 1000;
constexpr double trackInset = 9; // pixels

} // namespace

BounceSlider::BounceSlider(Playback& playback, QWidget* parent)
    : QAbstractSlider(parent), m_playback(playback)
{
    setAccessibleName(tr("Timeline"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setRange(0, sliderSteps);
    setSingleStep(sliderSteps / 200);
    setPageStep(sliderSteps / 10);
    connect(this, &QAbstractSlider::actionTriggered, this,
            [this] { m_playback.seek(m_playback.duration() * sliderPosition() / sliderSteps); });
    connect(&playback, &Playback::changed, this, [this] {
        const double duration = m_playback.duration();
        setValue(duration > 0 ? int(std::lround(sliderSteps * m_playback.time() / duration)) : 0);
        update();
    });
}

void BounceSlider::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    const QColor track = palette().color(QPalette::Mid);
    const QColor accent = isEnabled() ? theme.color(Ink::Accent) : track;
    const int middle = height() / 2;
    const double knob = pixelOf(m_playback.time());

    QPainter painter(this);
    painter.fillRect(QRectF(trackInset, middle - 1, width() - 2 * trackInset, 3), track);
    painter.fillRect(QRectF(trackInset, middle - 1, knob - trackInset, 3), accent);
    int lastTick = 0;
    for (const Hit& hit : m_playback.path().hits) {
        if (const int tick = int(pixelOf(hit.time)); tick > lastTick + 2) {
            painter.fillRect(tick, middle - 5, 1, 11, theme.color(Ink::Grey));
            lastTick = tick;
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.color(Ink::Black), 1.5) : QPen(Qt::NoPen));
    painter.setBrush(accent);
    painter.drawEllipse(QPointF(knob, middle + 0.5), 6, 6);
}

void BounceSlider::mousePressEvent(QMouseEvent* event)
{
    m_playback.setPlaying(false);
    mouseMoveEvent(event);
}

void BounceSlider::mouseMoveEvent(QMouseEvent* event)
{
    m_playback.seek(m_playback.duration() * (event->position().x() - trackInset) /
                    (width() - 2 * trackInset));
}

double BounceSlider::pixelOf(double time) const
{
    const double duration = m_playback.duration();
    return trackInset + (duration > 0 ? time / duration : 0) * (width() - 2 * trackInset);
}

} // namespace carom
