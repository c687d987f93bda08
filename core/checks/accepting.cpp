#include "core/checks/accepting.h"

#include "core/checks/settings_file.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace carom {

std::optional<QString> acceptFindings(const CheckRequest& request, const QStringList& ids,
                                      const QString& reason)
{
    std::map<QString, SettingsFile> changed;
    std::optional<QString> error;
    QStringList unseen = ids;
    unseen.removeAll("all");
    checkFiles(request, [&](const CheckedFile& checked) {
        if (checked.error)
            error = checked.error->message();
        for (const Finding& finding : checked.result.accepted)
            unseen.removeAll(finding.id);
        for (const Finding& finding : checked.result.findings) {
            if (!ids.contains(finding.id) &&
                !(ids.contains("all") && finding.severity != Severity::Note))
                continue;
            unseen.removeAll(finding.id);
            const QString path = QFileInfo(checked.settingsPath).absoluteFilePath();
            if (!changed.contains(path)) {
                const auto stored = loadSettings(path);
                if (!stored) {
                    error = stored.error().message();
                    return;
                }
                changed.emplace(path, *stored);
            }
            SettingsFile& settings = changed.at(path);
            settings.accept(settings.keyFor(checked.file, checked.level), finding, reason);
        }
    });
    if (error)
        return error;
    if (!unseen.isEmpty())
        return QCoreApplication::translate("Checks", "no finding has the id \"%1\"")
            .arg(unseen.front());
    for (const auto& [path, settings] : changed)
        if (const auto failure = saveSettings(settings))
            return failure->message();
    return std::nullopt;
}

} // namespace carom
