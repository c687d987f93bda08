#pragma once

#include <QFileInfo>
#include <QMap>
#include <QTest>

#include <functional>
#include <memory>

namespace carom::test {

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;

/// The suites of this program, by the base name of their source file.
inline QMap<QString, SuiteMaker>& suites()
{
    static QMap<QString, SuiteMaker> all;
    return all;
}

template <class Suite>
bool registerSuite(const char* file)
{
    suites().insert(QFileInfo(file).baseName(), [] { return std::make_unique<Suite>(); });
    return true;
}

} // namespace carom::test

#define CAROM_TEST_SUITE(Suite)                                                                    \
    [[maybe_unused]] static const bool registered##Suite =                                         \
        carom::test::registerSuite<Suite>(__FILE__);
