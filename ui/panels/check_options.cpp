#include "ui/panels/check_options.h"

#include "core/level/level.h"
#include "ui/panels/number_edit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace carom {
namespace {

/// The slider reaches from an eighth of the radius in its middle to eight times it.
constexpr int stepsToDouble = 100;
constexpr int sliderReach = 3 * stepsToDouble;

} // namespace

CheckOptions::CheckOptions(Checker& checker, QWidget* parent)
    : QWidget(parent), m_checker(checker), m_slider(new QSlider(Qt::Horizontal)),
      m_reach(new QCheckBox(tr("Show reach"))), m_engine(new QComboBox),
      m_save(new QPushButton(tr("Save Settings"))),
      m_radiusEdit(makeNumber(tr("Radius of the player"),
                              tr("Of the ball or player. Clear it to take it from the level."),
                              &CheckSettings::radius))
{
    m_slider->setAccessibleName(tr("Radius slider"));
    m_slider->setRange(-sliderReach, sliderReach);
    m_slider->setPageStep(stepsToDouble / 4);
    m_reach->setToolTip(tr("Tint where the ball's centre can get to, and mark what shuts it in"));
    m_save->setToolTip(tr("Keep these beside the level, where carom check finds them too"));
    m_engine->setAccessibleName(tr("Engine"));
    m_engine->addItem(tr("None"));
    m_engine->addItems(engineNames());

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 10, 4);
    grid->setVerticalSpacing(4);
    const auto addLabelled = [grid](const QString& text, QWidget* editor, int row, int column) {
        auto* label = new QLabel(text);
        label->setForegroundRole(QPalette::PlaceholderText);
        grid->addWidget(label, row, column);
        grid->addWidget(editor, row, column + 1);
    };
    addLabelled(tr("Radius"), m_radiusEdit, 0, 0);
    grid->addWidget(m_slider, 0, 2, 1, 2);
    addLabelled(tr("Speed"),
                makeNumber(tr("Top speed"),
                           tr("In units a second, to find walls that are too thin"),
                           &CheckSettings::speed),
                1, 0);
    addLabelled(
        tr("Hz"),
        makeNumber(tr("Physics steps a second"), tr("Physics steps a second"), &CheckSettings::hz),
        1, 2);
    addLabelled(tr("Engine"), m_engine, 2, 0);
    addLabelled(
        tr("px/m"),
        makeNumber(tr("Pixels per metre"), tr("Pixels per metre"), &CheckSettings::pixelsPerMetre),
        2, 2);
    grid->addWidget(makeFlag(tr("Must be sealed"),
                             tr("Report each hole by which the ball gets out"),
                             &CheckSettings::sealed),
                    3, 0, 1, 2);
    grid->addWidget(makeFlag(tr("Edge is a wall"), tr("Treat the edge of the map as a wall"),
                             &CheckSettings::edgeIsWall),
                    3, 2, 1, 2);
    grid->addWidget(m_reach, 4, 0, 1, 2);
    grid->addWidget(m_save, 4, 2, 1, 2);
    grid->setRowStretch(5, 1);
    setFixedWidth(46 * fontMetrics().averageCharWidth());

    connect(m_slider, &QSlider::actionTriggered, this,
            [this] { slide(m_slider->sliderPosition()); });
    connect(m_slider, &QSlider::sliderReleased, this,
            [this] { slide(m_slider->sliderPosition()); });
    connect(m_reach, &QCheckBox::toggled, this, &CheckOptions::reachChanged);
    connect(m_engine, &QComboBox::textActivated, this, [this](const QString& name) {
        m_checker.changeSettings(
            [&name](CheckSettings& settings) { settings.engine = findEngine(name); });
    });
    connect(m_save, &QPushButton::clicked, this, [this] {
        if (const QString problem = m_checker.saveSettings(); !problem.isEmpty())
            emit refused(problem);
    });
    connect(&checker, &Checker::changed, this, &CheckOptions::refresh);
    refresh();
}

bool CheckOptions::showsReach() const
{
    return m_reach->isChecked();
}

NumberEdit* CheckOptions::makeNumber(const QString& name, const QString& tip,
                                     std::optional<double> CheckSettings::*member)
{
    auto* edit = new NumberEdit(smallestSetting, largestNumber);
    edit->setAccessibleName(name);
    edit->setToolTip(tip);
    edit->setPlaceholderText(member == &CheckSettings::speed ? tr("none") : tr("auto"));
    const auto set = [this, member](std::optional<double> value) {
        m_checker.changeSettings([&](CheckSettings& settings) { settings.*member = value; });
    };
    connect(edit, &NumberEdit::entered, this, set);
    connect(edit, &NumberEdit::emptied, this, [set] { set(std::nullopt); });
    connect(edit, &NumberEdit::refused, this, &CheckOptions::refused);
    m_refreshers.emplace_back([edit, member](const CheckSettings& settings) {
        if (!edit->isModified())
            edit->setValue(settings.*member);
    });
    return edit;
}

QCheckBox* CheckOptions::makeFlag(const QString& name, const QString& tip,
                                  std::optional<bool> CheckSettings::*member)
{
    auto* box = new QCheckBox(name);
    box->setToolTip(tip);
    connect(box, &QCheckBox::clicked, this, [this, member](bool on) {
        m_checker.changeSettings([&](CheckSettings& settings) { settings.*member = on; });
    });
    m_refreshers.emplace_back([box, member](const CheckSettings& settings) {
        box->setChecked((settings.*member).value_or(false));
    });
    return box;
}

void CheckOptions::slide(int position)
{
    m_radius = QString::number(m_middleRadius * std::exp2(double(position) / stepsToDouble), 'g', 3)
                   .toDouble();
    m_radiusEdit->setValue(m_radius);
    m_reach->setChecked(true);
    if (!m_slider->isSliderDown())
        m_checker.changeSettings([this](CheckSettings& settings) { settings.radius = m_radius; });
    emit reachChanged();
}

void CheckOptions::refresh()
{
    if (m_slider->isSliderDown())
        return;
    const CheckSettings settings = m_checker.settings();
    for (const auto& refreshOne : m_refreshers)
        refreshOne(settings);
    m_engine->setCurrentIndex(settings.engine ? m_engine->findText(settings.engine->name) : 0);
    m_save->setEnabled(m_checker.hasUnsavedSettings());

    const auto& result = m_checker.result();
    m_slider->setEnabled(result &&
                         (result->radius || result->level->bounds.diagonal().maxCoeff() > 0));
    if (!m_slider->isEnabled())
        return;
    // With no radius known, the slider still needs somewhere to start.
    m_radius = settings.radius.value_or(
        result->radius ? result->radius->value : result->level->bounds.diagonal().maxCoeff() / 100);
    m_radiusEdit->setPlaceholderText(result->radius ? editableText(m_radius) : tr("none"));
    if (!settings.radius ||
        std::abs(std::log2(m_radius / m_middleRadius)) * stepsToDouble > sliderReach + 1)
        m_middleRadius = m_radius;
    if (!m_slider->hasFocus() || m_middleRadius == m_radius)
        m_slider->setValue(int(std::lround(stepsToDouble * std::log2(m_radius / m_middleRadius))));
}

} // namespace carom
