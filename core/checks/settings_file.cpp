#include "core/checks/settings_file.h"

#include <QDir>

namespace carom {
namespace {

/// Those that apply to `key`, from the widest to the narrowest.
QStringList keysOver(const QString& key)
{
    const qsizetype mark = key.lastIndexOf(u'#');
    return mark < 0 ? QStringList{key} : QStringList{key.left(mark), key};
}

} // namespace

QString SettingsFile::keyFor(const QString& file, const QString& level) const
{
    const QString name =
        QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(file).absoluteFilePath());
    return level.isEmpty() ? name : name + u'#' + level;
}

CheckSettings SettingsFile::settingsFor(const QString& file, const QString& level) const
{
    CheckSettings all = shared;
    for (const QString& key : keysOver(keyFor(file, level)))
        if (const auto own = files.find(key); own != files.end())
            all = all.overriddenBy(own->second);
    return all;
}

void SettingsFile::accept(const QString& key, const Finding& finding, const QString& reason)
{
    std::vector<Acceptance>& accepted = files[key].accepted;
    std::erase_if(accepted, [&](const Acceptance& old) { return old.id == finding.id; });
    accepted.push_back({finding.id, reason, finding.message});
}

void SettingsFile::withdraw(const QString& key, const QString& id)
{
    const auto hasId = [&](const Acceptance& acceptance) { return acceptance.id == id; };
    std::erase_if(shared.accepted, hasId);
    for (const QString& wider : keysOver(key))
        if (const auto own = files.find(wider); own != files.end())
            std::erase_if(own->second.accepted, hasId);
}

QString settingsPathFor(const QString& file)
{
    return QDir::cleanPath(QFileInfo(file).dir().filePath("carom.checks"));
}

} // namespace carom
