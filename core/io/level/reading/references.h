#pragma once

#include "core/io/level/reading/budget.h"

#include <QStringList>

/// Which file a level means when it names another.
namespace carom {

/// The path that a file means by `reference`, which may have backslashes. Empty for a URL or a
/// network share. It is absolute, and nothing is opened, so it also suits images.
QString resolveReference(const QString& reference, const QString& namingFile);

/// Resolves a reference, and fails unless it is to a local, regular file with one of the
/// extensions. `kind` is for messages, such as "tileset".
QString locateFile(const QString& reference, const FilePlace& from, const QString& kind,
                   const QStringList& extensions);

/// From now on, the process reads levels and their files only within that folder, or anywhere if
/// it is empty. For fuzzing; call it before any thread reads.
void confineLevelsTo(const QString& folder);
bool isWithinConfinement(const QString& file);

} // namespace carom
