#pragma once

#include "core/checks/file_checks.h"
#include "core/io/json/json_writer.h"

namespace carom {

/// One line for each finding, as compilers print them, then what was assumed and skipped.
void printChecked(QIODevice& out, const CheckedFile& checked);
/// One item of the list `files`.
void writeChecked(JsonWriter& json, const CheckedFile& checked);

} // namespace carom
