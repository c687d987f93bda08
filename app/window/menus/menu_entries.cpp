#include "app/window/menus/menu_entries.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace carom {
namespace {

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic("&(.)");
    return text.replace(mnemonic, "\\1");
}

void gatherEntries(QMenu& menu, const MenuEntry& parent, std::vector<MenuEntry>& entries)
{
    // Some fill themselves only then.
    emit menu.aboutToShow();
    for (const QList<QAction*> actions = menu.actions(); QAction * action : actions) {
        MenuEntry entry{action, parent.menu, parent.text + withoutMnemonic(action->text()),
                        parent.enabled && action->isEnabled()};
        if (QMenu* submenu = QMenu::menuInAction(action)) {
            entry.text += ": ";
            gatherEntries(*submenu, entry, entries);
        } else if (!action->isSeparator()) {
            entries.push_back(entry);
        }
    }
}

} // namespace

std::vector<MenuEntry> entriesOf(const QMenuBar& bar)
{
    std::vector<MenuEntry> entries;
    for (const QList<QAction*> titles = bar.actions(); const QAction* title : titles)
        gatherEntries(*QMenu::menuInAction(title), {{}, withoutMnemonic(title->text()), {}, true},
                      entries);
    return entries;
}

QString keysOf(const QAction& action)
{
    QString keys = action.shortcut().toString(QKeySequence::NativeText);
    // Alone in a column, these two are specks.
    if (keys == u"," || keys == u".")
        return keys == u"," ? QCoreApplication::translate("Keys", "Comma")
                            : QCoreApplication::translate("Keys", "Full stop");
    return keys;
}

} // namespace carom
