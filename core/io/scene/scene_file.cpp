#include "core/io/scene/scene_file.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace carom {
namespace {

struct SceneFileTexts {
    Q_DECLARE_TR_FUNCTIONS(SceneFile)
};

Result<Scene, FileError> sceneOfLevel(const QString& path, const LevelOptions& options)
{
    const LevelLink link{folderOf(path) + u'/' + QFileInfo(path).fileName(), options.solid,
                         options.level};
    auto level = readLinkedLevel(link, options);
    if (!level) {
        FileError error = level.error();
        if (error.file == link.file)
            error.file = path;
        return error;
    }
    Object object = levelObject(link);
    object.id = "level";
    setLevel(object, *level);
    Scene scene;
    scene.apply({{{0, std::move(object)}}, Settings{.yAxis = YAxis::Down}});
    return scene;
}

} // namespace

Result<Scene, FileError> loadScene(const QString& path, const LevelOptions& options,
                                   const FindLevel& find)
{
    if (isLevelFile(path))
        return sceneOfLevel(path, options);
    if (!options.solid.isEmpty() || !options.level.isEmpty())
        return FileError{path,
                         {},
                         SceneFileTexts::tr("--solid and --level are for level files; a scene's "
                                            "level objects have fields for them")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return FileError{
            path, {}, SceneFileTexts::tr("cannot be opened: %1").arg(file.errorString())};
    if (file.size() > largestSceneFile)
        return FileError{
            path,
            {},
            SceneFileTexts::tr("larger than the limit of %1 GiB").arg(largestSceneFile >> 30)};
    return readScene(file, path, options, find);
}

Result<LevelRef, FileError> readLinkedLevel(const LevelLink& link, LevelOptions options)
{
    const auto started = std::chrono::steady_clock::now();
    options.solid = link.solid;
    options.level = link.level;
    const auto level = loadLevel(link.file, options);
    if (!level)
        return level.error();
    return std::make_shared<const LinkedLevel>(link, *level, started);
}

QString folderOf(const QString& scenePath)
{
    const QString folder = QFileInfo(scenePath).absolutePath();
    const QString real = QFileInfo(folder).canonicalFilePath();
    return real.isEmpty() ? folder : real;
}

} // namespace carom
