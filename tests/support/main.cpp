#include "tests/support/suite.h"

#include <QStandardPaths>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

/// Usage: PROGRAM SUITE [Qt Test options]
int main(int argc, char** argv)
{
    const Application application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);

    QStringList arguments = Application::arguments();
    const auto& suites = carom::test::suites();
    const auto make = suites.value(arguments.value(1));
    if (!make) {
        qCritical("Name a suite: %s", qPrintable(suites.keys().join(", ")));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(make().get(), arguments);
}
