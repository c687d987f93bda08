#pragma once

#include "ui/document/playback.h"

#include <QAbstractSlider>

namespace carom {

/// A track for the whole path, with a tick at each bounce. A press anywhere goes straight there.
class BounceSlider : public QAbstractSlider {
    Q_OBJECT

public:
    explicit BounceSlider(Playback& playback, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {120, 24}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double pixelOf(double time) const;

    Playback& m_playback;
};

} // namespace carom
