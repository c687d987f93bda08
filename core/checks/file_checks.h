#pragma once

#include "core/checks/check.h"
#include "core/checks/settings_file.h"
#include "core/io/level/level_file.h"

namespace carom {

/// What to check in each of several files.
struct CheckRequest {
    QStringList files;
    CheckSettings overrides; // of the settings file
    QString level;
    bool allLevels = false;
    QString settingsPath; // empty for the one beside each file
    bool wantsClearance = false;
    /// Takes the part of all the files that is done, on any thread. Returning false cancels.
    std::function<bool(double)> progress;
};

/// One scene or level, checked.
struct CheckedFile {
    QString file;
    QString level;                  // empty unless the file has several
    std::optional<FileError> error; // if so, nothing below is set

    QString settingsPath;
    CheckSettings settings;
    Scene scene;
    CheckResult result;
    qsizetype levelsPassedOver = 0; // since none was chosen, and not all

    QString title() const { return level.isEmpty() ? file : file + u'#' + level; }
    bool fails() const;
};

/// The level's name as its file spells it, if the file has several.
QString nameAmongLevels(const Scene& scene, Key level);

/// A level file is read with the solids that its settings choose, unless the options choose.
Result<Scene, FileError> loadAsChecked(const QString& file, const SettingsFile& settings,
                                       const LevelOptions& options);

/// What the settings beside the scene's levels accept.
std::vector<Acceptance> acceptedInLevels(const Scene& scene);

/// Checks the files in parallel, and passes each to `take` on this thread, in the order given.
void checkFiles(const CheckRequest& request, const std::function<void(const CheckedFile&)>& take);

} // namespace carom
