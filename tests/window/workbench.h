#pragma once

#include "app/window/main_window.h"
#include "tests/support/scenes.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/working_panel.h"
#include "ui/render/drawing_painter.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>

namespace carom::test {

/// The real window, worked through the events that a window system would send it.
class Workbench : public MainWindow {
public:
    /// At 40 pixels to the unit, with the origin in the middle.
    explicit Workbench(const QByteArray& objects = {}, const QByteArray& settings = {})
    {
        resize(1400, 900);
        files().adopt(sceneOf(objects, settings), {});
        show();
        activate();
        canvas().setView({Vec2::Zero(), 40, canvas().view().size, canvas().view().yDown});
    }

    void activate()
    {
        activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(this));
    }

    /// Until the pictures that other threads draw are in.
    void waitUntilSharp()
    {
        if (!QTest::qWaitFor([this] { return canvas().isSharp(); }, 60'000))
            qFatal("The picture was never finished.");
    }

    const Scene& scene() { return document().scene(); }
    Node node(std::string_view id) { return nodeOf(scene(), id); }
    template <class T>
    T shape(std::string_view id)
    {
        return std::get<T>(node(id).value().shape());
    }
    Ball ball(std::string_view id) { return *node(id).value().as<Ball>(); }

    QStringList selected()
    {
        QStringList ids;
        for (const Key key : document().selection())
            ids << scene().object(key).name();
        return ids;
    }

    QStringList labels()
    {
        QStringList texts;
        for (const Drawing::Text& text : canvas().drawing().texts)
            texts << text.text;
        return texts;
    }

    /// In the window's coordinates.
    QPoint pixelOf(const Vec2& point)
    {
        return canvas().viewport()->mapTo(this, toQt(canvas().view().toPage(point)).toPoint());
    }
    QPoint middleOf(const QWidget* widget) { return widget->mapTo(this, widget->rect().center()); }

    void mouse(QTest::MouseAction action, const QPoint& at, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseEvent(action, windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : button, modifiers, at);
    }

    void click(const Vec2& at, Qt::KeyboardModifiers modifiers = {})
    {
        mouse(QTest::MouseMove, pixelOf(at), modifiers);
        mouse(QTest::MouseClick, pixelOf(at), modifiers);
    }

    void click(const QWidget* widget) { mouse(QTest::MouseClick, middleOf(widget)); }

    /// Presses and moves, but does not let go.
    void pull(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton)
    {
        mouse(QTest::MouseMove, from);
        mouse(QTest::MousePress, from, {}, button);
        for (int step = 1; step <= 4; ++step)
            mouse(QTest::MouseMove, from + (to - from) * step / 4, modifiers);
    }

    void drag(const Vec2& from, const Vec2& to, Qt::KeyboardModifiers modifiers = {})
    {
        pull(pixelOf(from), pixelOf(to), modifiers);
        mouse(QTest::MouseRelease, pixelOf(to), modifiers);
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(windowHandle(), key, modifiers);
    }

    /// The visible widget with that accessible name or, for a button, text.
    template <class Widget>
    Widget* widget(const QString& name)
    {
        QCoreApplication::processEvents();
        for (const QList<Widget*> all = findChildren<Widget*>(); Widget * found : all)
            if (found->isVisible() &&
                (found->accessibleName() == name || found->property("text") == name))
                return found;
        qFatal("No widget is named %s", qPrintable(name));
    }

    QAction* action(const QString& text)
    {
        for (const QList<QAction*> all = findChildren<QAction*>(); QAction * found : all)
            if (found->text().remove(u'&') == text)
                return found;
        qFatal("No action is named %s", qPrintable(text));
    }

    void typeInto(const QString& name, const QString& text)
    {
        auto* edit = widget<QLineEdit>(name);
        click(edit);
        key(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(edit, text);
        key(Qt::Key_Return);
    }

    /// Clicks that button of the next message box to come up.
    void answerNext(QMessageBox::StandardButton answer)
    {
        onNext<QMessageBox>(
            [answer](QMessageBox& box) { QTest::mouseClick(box.button(answer), Qt::LeftButton); });
    }

    /// Gives that path to the next file dialog, and agrees to replace what is there.
    void chooseFileNext(const QString& path)
    {
        onNext<QFileDialog>([path](QFileDialog& dialog) {
            dialog.setOption(QFileDialog::DontConfirmOverwrite);
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog&>(dialog).accept();
        });
    }

private:
    template <class Dialog>
    void onNext(const std::function<void(Dialog&)>& act)
    {
        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this, [poll, act] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                poll->stop();
                act(*dialog);
            }
        });
        poll->start(1);
    }
};

} // namespace carom::test
