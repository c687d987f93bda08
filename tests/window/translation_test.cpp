#include "app/window/export_dialog.h"
#include "app/window/menus/menu_entries.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"

#include <QComboBox>
#include <QRegularExpression>
#include <QTranslator>

using namespace carom;
using namespace carom::test;

class TranslationTest : public QObject {
    Q_OBJECT

    class Bracketing : public QTranslator {
    public:
        bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* source, const char* /*meaning*/,
                          int /*count*/) const override
        {
            // Qt asks this way for the names of keys, and for the direction of writing.
            return context[0] == 'Q' ? QString() : "⟦" + QString(source) + "⟧";
        }
    };

private slots:
    void everyWordOfTheWindowIsTranslated()
    {
        Bracketing translator;
        QVERIFY(QCoreApplication::installTranslator(&translator));
        Workbench bench(everyType);
        ExportDialog::of(bench);

        QSet<QString> texts;
        for (const Key key : bench.scene().keys()) {
            bench.document().select({key});
            for (const auto widgets = bench.findChildren<QWidget*>();
                 const QWidget* widget : widgets) {
                for (const char* property : {"toolTip", "accessibleName", "placeholderText"})
                    texts << widget->property(property).toString();
                if (!widget->inherits("QLineEdit") && !widget->inherits("QAbstractSpinBox"))
                    texts << widget->property("text").toString();
                if (const auto* box = qobject_cast<const QComboBox*>(widget))
                    for (int item = 0; item < box->count(); ++item)
                        texts << box->itemText(item);
            }
            for (const QStringList steps = bench.working().plainText().split(u'\n');
                 const QString& step : steps)
                texts << step.section(u':', 0, 0);
        }
        for (const MenuEntry& entry : entriesOf(*bench.menuBar()))
            if (!entry.menu.contains("Examples"))
                texts << entry.text;

        QVERIFY(texts.size() > 250);
        static const QRegularExpression word("[a-z]{3}");
        static const QRegularExpression properName(
            "^(box2d|godot|chipmunk|unity|TikZ|Cancel|Close|Float|Scroll)");
        texts.removeIf([](const QString& text) {
            return text.contains(u'⟦') || !text.contains(word) || text.contains(properName);
        });
        QCOMPARE(texts.values().join(", "), QString());
    }
};

CAROM_TEST_SUITE(TranslationTest)
#include "translation_test.moc"
