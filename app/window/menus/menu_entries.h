#pragma once

#include <QMenuBar>
#include <QPointer>

namespace carom {

struct MenuEntry {
    QPointer<QAction> action;
    QString menu; // the one in the bar
    QString text; // after that of any submenu
    bool enabled;
};

/// Every action, as the menus would show them now.
std::vector<MenuEntry> entriesOf(const QMenuBar& bar);

/// The action's first shortcut, as the platform writes it.
QString keysOf(const QAction& action);

} // namespace carom
