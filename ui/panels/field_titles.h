#pragma once

#include <QStringList>

#include <span>

namespace carom {

/// What the window calls a field, result or choice that a file calls `name`.
QString titleOf(const char* name);
QStringList titlesOf(std::span<const char* const> names);

/// What it means. Empty where the title says all.
QString tipOf(const char* name);

} // namespace carom
