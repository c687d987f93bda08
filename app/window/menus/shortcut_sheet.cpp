#include "app/window/menus/shortcut_sheet.h"

#include "app/window/menus/menu_entries.h"
#include "ui/render/theme.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMainWindow>
#include <QScreen>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace carom {
namespace {

class ShortcutSheet : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ShortcutSheet)

public:
    explicit ShortcutSheet(QMainWindow& window) : QDialog(&window)
    {
        setWindowTitle(tr("Keys and Gestures"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* page = new QTextBrowser;
        page->setAccessibleName(windowTitle());
        page->setFrameShape(QFrame::NoFrame);
        page->document()->setDocumentMargin(10);
        page->setHtml(inColumns(gestures() + keysIn(*window.menuBar())));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(page);
        constexpr int wide = 1120;
        page->document()->setTextWidth(wide);
        resize(QSize(wide, int(page->document()->size().height()) + 16)
                   .boundedTo(screen()->availableSize() - QSize(40, 60)));
    }

private:
    struct Group {
        QString title;
        QList<std::pair<QString, QString>> rows;
    };

    static QList<Group> gestures()
    {
        return {{tr("Mouse"),
                 {{tr("Add to the selection"), tr("Shift-click")},
                  {tr("The one beneath"), tr("Alt-click")},
                  {tr("Select in a box"), tr("Drag on paper")},
                  {tr("Zoom"), tr("Wheel, pinch")},
                  {tr("Pan"), tr("Space-drag")},
                  {tr("Invert snapping"), tr("Hold Ctrl")},
                  {tr("Steps of 15°"), tr("Hold Shift")},
                  {tr("Add, remove a corner"), tr("Double-click")}}},
                {tr("On the canvas"),
                 {{tr("Place the tool's shape"), tr("Enter")},
                  {tr("Type its numbers"), tr("Enter")},
                  {tr("Nudge, or pan"), tr("Arrows")},
                  {tr("Five times as far"), tr("Shift+arrows")},
                  {tr("A tenth as far"), tr("Ctrl+arrows")},
                  {tr("Cancel, deselect"), tr("Esc")}}},
                {tr("In a panel"),
                 {{tr("Back to the canvas"), tr("Esc")},
                  {tr("Select another object"), tr("Ctrl+Space")},
                  {tr("Add a corner"), tr("Insert")},
                  {tr("Remove a corner"), tr("Delete")}}}};
    }

    static QList<Group> keysIn(const QMenuBar& bar)
    {
        QList<Group> groups;
        for (const MenuEntry& entry : entriesOf(bar)) {
            if (entry.action->shortcut().isEmpty())
                continue;
            if (groups.isEmpty() || groups.back().title != entry.menu)
                groups.push_back({entry.menu});
            // Some texts change with the scene, as "Undo Move" does, and then this one stays.
            const QString steady = entry.action->whatsThis();
            groups.back().rows.push_back(
                {steady.isEmpty() ? entry.text : steady, keysOf(*entry.action)});
        }
        return groups;
    }

    QString inColumns(const QList<Group>& groups) const
    {
        constexpr int columnCount = 4;
        std::array<QString, columnCount> columns;
        std::array<qsizetype, columnCount> heights{};
        for (const Group& group : groups) {
            const auto shortest = std::ranges::min_element(heights) - heights.begin();
            heights[shortest] += group.rows.size() + 2;
            columns[shortest] +=
                QString("<tr><td colspan=2 style='padding: 10px 0 3px 0'><b>%1</b></td></tr>")
                    .arg(group.title.toHtmlEscaped());
            for (const auto& [action, keys] : group.rows)
                columns[shortest] +=
                    QString("<tr><td>%1</td><td align=right style='color: "
                            "%2'><nobr>%3</nobr></td></tr>")
                        .arg(action.toHtmlEscaped(), Theme(palette()).color(Ink::Blue).name(),
                             keys.toHtmlEscaped());
        }
        QString html = "<table width=100% cellspacing=0><tr>";
        for (const QString& column : columns)
            html += "<td width=25% style='padding: 0 16px'><table width=100% cellspacing=0 "
                    "cellpadding=2>" +
                    column + "</table></td>";
        return html + "</tr></table>";
    }
};

} // namespace

void showShortcutSheet(QMainWindow& window)
{
    auto* sheet = window.findChild<QDialog*>("shortcuts");
    if (!sheet) {
        sheet = new ShortcutSheet(window);
        sheet->setObjectName("shortcuts");
    }
    sheet->show();
    sheet->activateWindow();
}

} // namespace carom
