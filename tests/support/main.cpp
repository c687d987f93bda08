#include "tests/support/suite.h"

#include <QStandardPaths>
#include <QTemporaryDir>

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
    // Settings and recovery copies of its own, which the programs that it starts then share.
    const QTemporaryDir home;
    if (!qEnvironmentVariableIsSet("CAROM_TEST_HOME"))
        for (const char* name : {"CAROM_TEST_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qputenv(name, home.path().toUtf8());
#ifndef Q_OS_LINUX
    QStandardPaths::setTestModeEnabled(true);
#endif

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
