#pragma once

#include <QMap>
#include <QObject>

class QAction;
class QDockWidget;

namespace carom {

class MainWindow;

/// The docks round the canvas: where they are, how the keyboard goes between them, and what is
/// remembered of them from one run to the next.
class Layout : public QObject {
    Q_OBJECT

public:
    explicit Layout(MainWindow& window);

    QList<QDockWidget*> docks() const
    {
        return {m_layers, m_objects, m_inspector, m_working, m_problems};
    }
    /// Whether it is checked is remembered too.
    void rememberSwitch(const QString& name, QAction* action) { m_switches.insert(name, action); }

    void save() const;
    void restore();
    void reset();

    /// Gives the keyboard to the next panel, or with −1 to the one before.
    void focusNext(int direction);

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* panel);
    void arrange();
    void shareRightSide();
    void followLevels();
    void titleTabs();

    MainWindow& m_window;
    QDockWidget* m_layers;
    QDockWidget* m_objects;
    QDockWidget* m_inspector;
    QDockWidget* m_working;
    QDockWidget* m_problems;
    QMap<QString, QAction*> m_switches;
    bool m_hadLevel = false;
};

} // namespace carom
