#pragma once

#include "core/checks/file_checks.h"

namespace carom {

/// Checks the files, and records the findings with those ids, or `all` warnings and errors, in the
/// settings files. Gives a message if a file is bad or an id is unknown.
std::optional<QString> acceptFindings(const CheckRequest& request, const QStringList& ids,
                                      const QString& reason);

} // namespace carom
