#pragma once

#include "ui/document/checker.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;
class QSlider;

namespace carom {

class NumberEdit;

/// The radius slider and the other settings of the checks.
class CheckOptions : public QWidget {
    Q_OBJECT

public:
    explicit CheckOptions(Checker& checker, QWidget* parent = nullptr);

    /// Follows the slider at once, while the checks wait until it is let go.
    double radius() const { return m_radius; }
    bool showsReach() const;

signals:
    void reachChanged();
    void refused(const QString& reason);

private:
    NumberEdit* makeNumber(const QString& name, const QString& tip,
                           std::optional<double> CheckSettings::*member);
    QCheckBox* makeFlag(const QString& name, const QString& tip,
                        std::optional<bool> CheckSettings::*member);
    void slide(int position);
    void refresh();

    Checker& m_checker;
    std::vector<std::function<void(const CheckSettings&)>> m_refreshers;
    double m_radius = 1;
    double m_middleRadius = 1; // at the middle of the slider
    QSlider* m_slider;
    QCheckBox* m_reach;
    QComboBox* m_engine;
    QPushButton* m_save;
    NumberEdit* m_radiusEdit;
};

} // namespace carom
