#pragma once

#include "app/window/menus/menu_entries.h"

#include <QFrame>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace carom {

/// Finds any action of the menus by a few typed letters. It deletes itself when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    explicit CommandPalette(QMainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list(const QString& typed);
    void runCurrent();

    std::vector<MenuEntry> m_entries;
    QLineEdit* m_typed;
    QTreeWidget* m_list;
};

} // namespace carom
