#include "app/window/files/recovery_copy.h"

#include "core/io/save_file.h"
#include "core/io/scene/scene_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace carom {
namespace {

QDir recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace

RecoveryCopy::RecoveryCopy()
    : RecoveryCopy(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128)))
{
}

RecoveryCopy::RecoveryCopy(const QString& stem) : m_stem(stem), m_lock(stem + ".lock")
{
    // A lock is stale only once its process is gone, however old it is.
    m_lock.setStaleLockTime(0);
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::abandoned()
{
    std::vector<std::shared_ptr<RecoveryCopy>> copies;
    const QDir folder = recoveryFolder();
    for (const QFileInfoList files = folder.entryInfoList({"*.json"}, QDir::Files, QDir::Time);
         const QFileInfo& file : files) {
        const auto copy = std::make_shared<RecoveryCopy>(folder.filePath(file.baseName()));
        if (!copy->m_lock.tryLock())
            continue;
        if (QFileInfo::exists(copy->scenePath()))
            copies.push_back(copy);
        else
            copy->remove();
    }
    return copies;
}

std::optional<FileError> RecoveryCopy::write(const Scene& scene, const Label& label,
                                             const ProgressReport& progress)
{
    const QString folder = QFileInfo(m_stem).path();
    if (!m_lock.isLocked() &&
        !(QDir().mkpath(folder) &&
          QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner) &&
          m_lock.tryLock()))
        return FileError{folder, {}, tr("cannot be written to")};
    const QJsonObject about{{"path", label.origin.path},
                            {"fingerprint", QString(label.origin.fingerprint.toHex())},
                            {"name", label.name}};
    if (auto error = saveFile(labelPath(),
                              [&](QIODevice& file) { file.write(QJsonDocument(about).toJson()); }))
        return error;
    return saveScene(scene, scenePath(), progress);
}

void RecoveryCopy::remove()
{
    if (!m_lock.isLocked())
        return;
    // With whatever a kill left half written.
    const QFileInfo stem(m_stem);
    for (const QStringList names =
             stem.dir().entryList({stem.fileName() + ".carom*", stem.fileName() + ".json*"});
         const QString& name : names)
        stem.dir().remove(name);
    m_lock.unlock();
}

RecoveryCopy::Label RecoveryCopy::label() const
{
    QFile file(labelPath());
    const QJsonDocument about =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()) : QJsonDocument();
    return {
        {about["path"].toString(), QByteArray::fromHex(about["fingerprint"].toString().toLatin1())},
        about["name"].toString()};
}

QDateTime RecoveryCopy::writtenAt() const
{
    return QFileInfo(scenePath()).lastModified();
}

} // namespace carom
