#include "tests/support/small_level.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"
#include "tests/window/workbench.h"
#include "ui/panels/inspector.h"
#include "ui/panels/number_edit.h"
#include "ui/panels/offer_bar.h"

#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

namespace {

/// Works the window as an aimless person would, with real mouse and key events.
class Monkey {
public:
    Monkey(Workbench& bench, std::uint64_t seed) : m_bench(bench), m_dice(seed) {}

    /// Returns whether it only went back or forth in the history.
    bool act()
    {
        constexpr auto ctrl = Qt::ControlModifier;
        const std::size_t roll = m_dice.below(100);
        if (m_bench.scene().objectCount() > 45 && roll < 40) {
            selectSome(8);
            m_bench.key(Qt::Key_Delete);
        } else if (roll < 22) {
            m_bench.drag(onSomething(), anywhere(),
                         pick<Qt::KeyboardModifiers>({{}, {}, ctrl, Qt::ShiftModifier}));
        } else if (roll < 36) {
            draw();
        } else if (roll < 46) {
            build();
        } else if (roll < 54) {
            typeNumber();
        } else if (roll < 80) {
            selectSome(3);
            const auto [key, modifiers] =
                pick<std::pair<Qt::Key, Qt::KeyboardModifiers>>({{Qt::Key_Delete, {}},
                                                                 {Qt::Key_D, ctrl},
                                                                 {Qt::Key_X, ctrl},
                                                                 {Qt::Key_C, ctrl},
                                                                 {Qt::Key_V, ctrl},
                                                                 {Qt::Key_H, ctrl},
                                                                 {Qt::Key_L, ctrl},
                                                                 {Qt::Key_J, ctrl},
                                                                 {Qt::Key_J, {}},
                                                                 {Qt::Key_Left, {}},
                                                                 {Qt::Key_Up, Qt::ShiftModifier}});
            m_bench.key(key, modifiers);
        } else if (roll < 82) {
            m_bench.mouse(QTest::MouseDClick, m_bench.pixelOf(onSomething()));
        } else if (roll < 92) {
            m_bench.key(Qt::Key_Z, ctrl);
        } else if (roll < 96) {
            m_bench.key(Qt::Key_Y, ctrl);
        } else {
            if (roll < 98 && m_bench.isWindowModified())
                m_bench.answerNext(QMessageBox::Discard);
            m_bench.key(roll < 98 ? Qt::Key_F5 : Qt::Key_S, roll < 98 ? Qt::NoModifier : ctrl);
            m_bench.activate();
        }
        m_bench.canvas().setFocus();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return roll >= 82 && roll < 96;
    }

private:
    template <class T>
    T pick(std::initializer_list<T> choices)
    {
        return choices.begin()[m_dice.below(choices.size())];
    }

    Vec2 anywhere() { return m_dice.within(m_bench.canvas().view().visible(-30)); }

    Vec2 onSomething()
    {
        const std::vector<Key> keys = m_bench.scene().keys();
        std::vector<Vec2> places{anywhere()};
        if (!keys.empty())
            forEachPlace(m_bench.scene().object(keys[m_dice.below(keys.size())]),
                         [&](const Place& /*place*/, const Position& position) {
                             const auto* at = std::get_if<Vec2>(&position);
                             if (at && m_bench.canvas().view().visible(-30).contains(*at))
                                 places.push_back(*at);
                         });
        return places.size() > 1 ? places[1 + m_dice.below(places.size() - 1)] : places.front();
    }

    void selectSome(std::size_t most)
    {
        const std::vector<Key> keys = m_bench.scene().keys();
        Selection some;
        for (std::size_t left = keys.empty() ? 0 : 1 + m_dice.below(most); left > 0; --left)
            some.push_back(keys[m_dice.below(keys.size())]);
        m_bench.document().select(some);
    }

    void draw()
    {
        m_bench.key(pick({Qt::Key_I, Qt::Key_W, Qt::Key_C, Qt::Key_B, Qt::Key_P, Qt::Key_V,
                          Qt::Key_M, Qt::Key_L, Qt::Key_R, Qt::Key_D, Qt::Key_K, Qt::Key_T}));
        const Vec2 from = onSomething();
        m_bench.drag(from, onSomething());
        m_bench.canvas().setFocus();
        m_bench.key(Qt::Key_S);
    }

    void build()
    {
        selectSome(2);
        QObject owner;
        if (const QList<QAction*> offers = offerActions(m_bench.document(), &owner);
            !offers.isEmpty())
            offers[qsizetype(m_dice.below(offers.size()))]->trigger();
    }

    void typeNumber()
    {
        selectSome(1);
        const auto edits = m_bench.inspector().widget()->findChildren<NumberEdit*>();
        if (edits.isEmpty())
            return;
        NumberEdit* edit = edits[qsizetype(m_dice.below(edits.size()))];
        if (!edit->isEnabled())
            return;
        edit->setFocus();
        edit->selectAll();
        QTest::keyClicks(edit, pick({"0", "0.5", "1", "-3", "2,5", "1e-7", "x"}));
        QTest::keyClick(edit, Qt::Key_Return);
    }

    Workbench& m_bench;
    Dice m_dice;
};

} // namespace

class RandomSessionTest : public QObject {
    Q_OBJECT

private slots:
    /// CAROM_SEED tries another session.
    void undoingEverythingGivesBackTheFirstFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.carom");
        writeFile(folder.filePath("room.tmx"), smallLevel(-30));
        writeFile(path,
                  sceneText(everyType + ", {'id': 'level', 'type': 'level', 'file': 'room.tmx'}"));
        Workbench bench;
        bench.resize(900, 700);
        QVERIFY(bench.files().open(path) && bench.files().save());
        bench.canvas().setView({Vec2(10, 5), 10, bench.canvas().view().size});
        const QByteArray first = readFile(path);

        QUndoStack& history = bench.document().history();
        // What the scene must be at each place in the history, however that is reached.
        std::vector<QByteArray> states{savedText(bench.scene())};
        int changes = 0;
        Monkey monkey(bench, qEnvironmentVariableIntValue("CAROM_SEED") + 1);
        QSet<QString> kinds;
        // Painting every step would take most of the time.
        bench.setUpdatesEnabled(false);
        for (QByteArray last = states.front(); changes < 10'000;) {
            const int index = history.index();
            const bool undoneOrRedone = monkey.act();
            QVERIFY(!QApplication::activeModalWidget());
            const QByteArray now = savedText(bench.document().settled());
            if (undoneOrRedone && !states[history.index()].isEmpty())
                QCOMPARE(now, states[history.index()]);
            if (!undoneOrRedone && history.index() > index)
                states.resize(index + 1);
            states.resize(history.count() + 1);
            states[history.index()] = now;
            changes += int(std::exchange(last, now) != now);
            kinds.insert(history.undoText());
        }
        for (const char* kind :
             {"Reload", "Move", "Paste", "Delete", "Join", "Add Bounce", "Set Radius"})
            QVERIFY2(kinds.contains(kind), kind);

        while (history.canUndo()) {
            bench.key(Qt::Key_Z, Qt::ControlModifier);
            // One gesture can make two steps, and what lay between them was not seen.
            if (const QByteArray& then = states[history.index()]; !then.isEmpty())
                QCOMPARE(savedText(bench.scene()), then);
        }
        bench.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(path), first);
    }
};

CAROM_TEST_SUITE(RandomSessionTest)
#include "random_session_test.moc"
