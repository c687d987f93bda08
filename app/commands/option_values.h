#pragma once

#include <QCommandLineParser>

#include <optional>

namespace carom {

std::optional<double> numberIn(const QString& text, double least);

// These give a message for a bad value.

/// Leaves `number` alone if the option is not set.
std::optional<QString> readPositive(const QCommandLineParser& options, const QString& name,
                                    std::optional<double>& number);
std::optional<QString> refuseUnknown(const QCommandLineParser& options, const QString& name,
                                     const QStringList& known);

} // namespace carom
