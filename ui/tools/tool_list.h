#pragma once

#include "ui/canvas/canvas.h"

namespace carom {

struct ToolEntry {
    QString name;
    const char* icon;
    Qt::Key key;
    QString hint;
    std::unique_ptr<Tool> tool;
};

/// Every tool, in the palette's order. The first is the one to return to.
std::vector<ToolEntry> makeTools(Canvas& canvas);

} // namespace carom
