#pragma once

#include "app/window/main_window.h"

#include <QMenu>

namespace carom {

/// Makes the menu bar, with every action and its keys, and the canvas's context menu.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void addTo(MainWindow& window);

private:
    static void fillFile(QMenu& menu, MainWindow& window);
    /// Returns the actions that work on the selection.
    static QList<QAction*> fillEdit(QMenu& menu, MainWindow& window);
    static void fillSelect(QMenu& menu, MainWindow& window);
    static void fillView(QMenu& menu, MainWindow& window);
    static void fillBuild(QMenu& menu, MainWindow& window);
    static void fillTrace(QMenu& menu, MainWindow& window);
    static void fillCheck(QMenu& menu, MainWindow& window);
    static void fillExamples(QMenu& menu, MainWindow& window);
    static void fillHelp(QMenu& menu, MainWindow& window);
    static void addContextMenu(MainWindow& window, const QList<QAction*>& onSelection);
};

} // namespace carom
