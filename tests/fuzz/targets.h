#pragma once

#include <QString>

namespace carom::fuzz {

struct Target {
    const char* name;
    const char* file; // what its input is saved as
    /// Does what opening the file would, and aborts if the outcome breaks a promise.
    void (*open)(const QString& path);
};

/// Null if there is none.
const Target* findTarget(const QString& name);

} // namespace carom::fuzz
