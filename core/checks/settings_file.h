#pragma once

#include "core/checks/check_settings.h"
#include "core/checks/finding.h"
#include "core/io/file_error.h"

#include <map>

namespace carom {

/// The settings and accepted findings for the levels in a folder, kept beside them.
struct SettingsFile {
    QString path;
    CheckSettings shared;
    /// By the file's path from this one's folder, or for one of its levels, `FILE#LEVEL`.
    std::map<QString, CheckSettings> files;

    /// The key in `files`. `level` is empty unless the file has several.
    QString keyFor(const QString& file, const QString& level = {}) const;
    /// The shared settings, overridden by the file's and then the level's.
    CheckSettings settingsFor(const QString& file, const QString& level = {}) const;

    void accept(const QString& key, const Finding& finding, const QString& reason);
    /// Wherever it was accepted for that key: for the level, its file or all files.
    void withdraw(const QString& key, const QString& id);
};

/// Where the settings for a scene or level are, or would be.
QString settingsPathFor(const QString& file);

/// A file that does not exist has no settings, and is no error.
Result<SettingsFile, FileError> loadSettings(const QString& path);
/// Replaces the file whole, or not at all.
[[nodiscard]] std::optional<FileError> saveSettings(const SettingsFile& settings);

} // namespace carom
