#pragma once

#include <QByteArrayList>
#include <QStringView>

namespace carom::svg {

/// Qt Svg cuts off a path after 32,767 points, and does not say where data goes wrong. So the
/// data is checked first, and cut into pieces that Qt takes whole.
struct PathPieces {
    /// Each after the first starts with a move to the end of the one before.
    QByteArrayList pieces;
    /// The position at which the data stops making sense, if it does. SVG draws what lies before.
    qsizetype errorAt = -1;
    /// The ends and control points of its segments.
    quint64 points = 0;
    bool hasArcs = false;
    bool isInRange = true;
};

PathPieces piecesOfPath(QStringView data);

} // namespace carom::svg
