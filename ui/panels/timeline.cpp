#include "ui/panels/timeline.h"

#include "core/model/ball_path.h"
#include "core/model/explain/numbers.h"
#include "ui/panels/bounce_slider.h"
#include "ui/render/icons.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSpinBox>
#include <QToolButton>

namespace carom {
namespace {

void addButton(QHBoxLayout& row, QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(!action->isCheckable());
    button->setIconSize({18, 18});
    row.addWidget(button);
}

QSpinBox* addSpinBox(QHBoxLayout& row, const QString& name, const QString& unit, int most,
                     int value)
{
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSuffix(unit);
    box->setRange(1, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    row.addWidget(box);
    return box;
}

} // namespace

Timeline::Timeline(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), m_document(document), m_playback(playback), m_play(new QAction(this)),
      m_previous(new QAction(themedIcon("previous"), tr("Previous Bounce"), this)),
      m_next(new QAction(themedIcon("next"), tr("Next Bounce"), this)),
      m_fan(new QAction(tr("Fan"), this)), m_fixedStep(new QAction(tr("Fixed Step"), this))
{
    m_play->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_previous->setShortcut(Qt::Key_Comma);
    m_next->setShortcut(Qt::Key_Period);
    m_play->setWhatsThis(tr("Play or Pause"));
    for (QAction* action : {m_play, m_previous, m_next})
        action->setToolTip(
            QString("%1 (%2)").arg(action == m_play ? action->whatsThis() : action->text(),
                                   action->shortcut().toString(QKeySequence::NativeText)));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 5, 10, 5);
    row->setSpacing(5);
    addTransport(*row);
    row->addSpacing(8);
    addOverlays(*row);
    // Its options must not widen the window when they appear.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&playback, &Playback::changed, this, &Timeline::refresh);
    // Round a level, room is short and a ball is rare.
    connect(&document, &Document::edited, this,
            [this] { setVisible(m_document.settled().levels().isEmpty() || m_playback.ball()); });
    refresh();
}

void Timeline::addTransport(QHBoxLayout& row)
{
    for (QAction* action : {m_previous, m_play, m_next})
        addButton(row, action);
    connect(m_play, &QAction::triggered, this,
            [this] { m_playback.setPlaying(!m_playback.isPlaying()); });
    connect(m_previous, &QAction::triggered, this, [this] { m_playback.step(-1); });
    connect(m_next, &QAction::triggered, this, [this] { m_playback.step(1); });

    row.addWidget(new BounceSlider(m_playback), 1);

    m_clock = new NumberEdit(0, largestNumber);
    m_clock->setAccessibleName(tr("Time"));
    m_clock->setToolTip(tr("Time in seconds"));
    m_clock->setFixedWidth(fontMetrics().horizontalAdvance("000.0000") + 8);
    connect(m_clock, &NumberEdit::entered, &m_playback, &Playback::seek);
    row.addWidget(m_clock);

    auto* rate = new QComboBox;
    rate->setAccessibleName(tr("Playing speed"));
    rate->setToolTip(rate->accessibleName());
    for (const double factor : {0.01, 0.1, 0.25, 1.0, 4.0, 16.0})
        rate->addItem(formatNumber(factor) + "×", factor);
    rate->setCurrentIndex(rate->findData(1.0));
    connect(rate, &QComboBox::currentIndexChanged, this,
            [this, rate] { m_playback.setRate(rate->currentData().toDouble()); });
    row.addWidget(rate);

    m_bounces = addSpinBox(row, tr("Bounces to draw"), {}, int(longestTrail), 4);
    m_bounces->setPrefix(tr("Bounces: "));
    connect(m_bounces, &QSpinBox::valueChanged, this, [this](int count) {
        const auto setTrail = [count](Object& ball) {
            ball.set(*ball.fieldOf(FieldKind::Count), double(count));
        };
        if (const auto ball = m_playback.ball())
            m_document.editObject(tr("Set Trail"), *ball, setTrail, true);
    });
}

void Timeline::addOverlays(QHBoxLayout& row)
{
    m_fan->setCheckable(true);
    m_fan->setToolTip(tr("Throw many balls over a range of angles"));
    const Playback::Fan& fan = m_playback.fan();
    QSpinBox* balls = addSpinBox(row, tr("Balls in the fan"), tr(" balls"), 20'000, fan.balls);
    QSpinBox* spread = addSpinBox(row, tr("Spread of the fan"), "°", 360, int(fan.degrees));
    balls->setSingleStep(100);
    m_fanOptions = {balls, spread};
    const auto setFan = [this, balls, spread] {
        m_playback.setFan({m_fan->isChecked(), balls->value(), double(spread->value())});
    };
    connect(m_fan, &QAction::triggered, this, setFan);
    connect(balls, &QSpinBox::valueChanged, this, setFan);
    connect(spread, &QSpinBox::valueChanged, this, setFan);

    m_fixedStep->setCheckable(true);
    m_fixedStep->setToolTip(tr("Compare with a game that tests for overlap once a frame"));
    QSpinBox* hertz =
        addSpinBox(row, tr("Frames a second"), tr(" Hz"), 1000, int(m_playback.fixedStep().hertz));
    m_stepOptions = {hertz};
    // Last, so that they stay under the pointer as their options come and go.
    addButton(row, m_fan);
    addButton(row, m_fixedStep);
    const auto setStep = [this, hertz] {
        m_playback.setFixedStep({m_fixedStep->isChecked(), double(hertz->value())});
    };
    connect(m_fixedStep, &QAction::triggered, this, setStep);
    connect(hertz, &QSpinBox::valueChanged, this, setStep);
}

void Timeline::refresh()
{
    const std::optional<Key> ball = m_playback.ball();
    setEnabled(ball.has_value());
    for (const QList<QAction*> all = menuActions(); QAction * action : all)
        action->setEnabled(ball.has_value());
    if (const QString text = m_playback.isPlaying() ? tr("Pause") : tr("Play");
        text != m_play->text()) {
        m_play->setText(text);
        m_play->setIcon(themedIcon(m_playback.isPlaying() ? "pause" : "play"));
    }
    m_clock->setValue(std::round(m_playback.time() * 1e4) / 1e4);
    if (ball && int(trailOf({m_document.scene(), *ball})) != m_bounces->value()) {
        const QSignalBlocker quiet(m_bounces);
        m_bounces->setValue(int(trailOf({m_document.scene(), *ball})));
    }
    m_fan->setChecked(m_playback.fan().shown);
    m_fixedStep->setChecked(m_playback.fixedStep().shown);
    for (QWidget* option : std::as_const(m_fanOptions))
        option->setVisible(m_fan->isChecked());
    for (QWidget* option : std::as_const(m_stepOptions))
        option->setVisible(m_fixedStep->isChecked());
}

} // namespace carom
