#pragma once

#include "core/checks/subject/subject.h"
#include "core/model/explain/numbers.h"

#include <QCoreApplication>

namespace carom::checks {

using Findings = std::vector<Finding>;

/// One check.
struct Rule {
    Q_DECLARE_TR_FUNCTIONS(Checks)

public:
    /// Gives the reason why the check cannot run, or nothing.
    using Need = QString (*)(Subject& subject);

    const char* name;
    QString summary;
    std::vector<Need> needs;
    /// A finding's `id` is any text that stands for its cause. `check` and `at` are filled in
    /// later.
    Findings (*run)(Subject& subject);
};

QString needsRadius(Subject& subject);
QString needsSpawn(Subject& subject);
/// After the two above.
QString needsRoomToStart(Subject& subject);

/// A finding at a spawn or goal, without its message.
Finding errorAbout(const Spot& spot);
/// Adds the source to the finding's objects, once.
void blame(Finding& finding, const Sources& sources, Source source);
/// Such as `a and b`, or `two parts of a`.
QString bothNames(const Sources& sources, Source first, Source second);

} // namespace carom::checks
