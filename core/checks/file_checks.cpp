#include "core/checks/file_checks.h"

#include "core/io/scene/scene_file.h"
#include "core/level/pace.h"

#include <QCoreApplication>
#include <QThread>

#include <atomic>
#include <deque>
#include <future>

namespace carom {
namespace {

/// An empty name stands for the first level, or the only one.
QStringList levelsToCheck(const CheckRequest& request, const QString& file)
{
    if (!request.allLevels || !isLevelFile(file))
        return {request.level};
    const auto source = readLevelSource(file, {.mayBeEmpty = true});
    return source && !source->levels.isEmpty() ? source->levels : QStringList{QString()};
}

CheckedFile checkFile(const CheckRequest& request, const QString& file, const QString& level,
                      const LevelProgress& progress)
try {
    constexpr double reading = 0.25; // of the time, roughly
    Pace pace(progress);
    pace.startStage(reading);
    const QString path =
        request.settingsPath.isEmpty() ? settingsPathFor(file) : request.settingsPath;
    const auto stored = loadSettings(path);
    if (!stored)
        return {file, level, stored.error()};
    auto scene = loadAsChecked(file, *stored,
                               {.solid = request.overrides.solid,
                                .level = level,
                                .mayBeEmpty = request.allLevels && !level.isEmpty(),
                                .progress = pace.reporter()});
    if (!scene)
        return {file, level, scene.error()};
    const QString name = isLevelFile(file) ? nameAmongLevels(*scene, 0) : QString();
    CheckedFile checked{file,
                        name,
                        {},
                        path,
                        stored->settingsFor(file, name).overriddenBy(request.overrides),
                        std::move(*scene)};
    if (!isLevelFile(file))
        checked.settings =
            checked.settings.overriddenBy({.accepted = acceptedInLevels(checked.scene)});
    else if (level.isEmpty() && !name.isEmpty())
        checked.levelsPassedOver = checked.scene.value(0).level()->level().source.levels.size() - 1;
    pace.startStage(1);
    checked.result =
        checkScene(checked.scene, checked.settings, {pace.reporter(), request.wantsClearance});
    return checked;
} catch (const Cancelled&) {
    return {file, level, FileError{file, {}, QCoreApplication::translate("Checks", "cancelled")}};
}

} // namespace

QString nameAmongLevels(const Scene& scene, Key level)
{
    const LevelSource& source = scene.value(level).level()->level().source;
    return source.levels.size() > 1 ? source.level : QString();
}

Result<Scene, FileError> loadAsChecked(const QString& file, const SettingsFile& settings,
                                       const LevelOptions& options)
{
    // A folder's settings may name solids, though it also holds scenes.
    if (!isLevelFile(file) || !options.solid.isEmpty())
        return loadScene(file, options);
    LevelOptions chosen = options;
    chosen.solid = settings.settingsFor(file, options.level).solid;
    auto scene = loadScene(file, chosen);
    if (!scene)
        return scene;
    // Only now is it known which level that is.
    const QStringList own = settings.settingsFor(file, nameAmongLevels(*scene, 0)).solid;
    return std::exchange(chosen.solid, own) == own ? std::move(scene) : loadScene(file, chosen);
}

std::vector<Acceptance> acceptedInLevels(const Scene& scene)
{
    std::vector<Acceptance> accepted;
    for (const Key key : scene.levels()) {
        const QString& file = scene.value(key).level()->link().file;
        if (const auto stored = loadSettings(settingsPathFor(file)))
            std::ranges::copy(stored->settingsFor(file, nameAmongLevels(scene, key)).accepted,
                              std::back_inserter(accepted));
    }
    return accepted;
}

bool CheckedFile::fails() const
{
    return result.count(Severity::Error) > 0 ||
           (settings.failOnWarnings.value_or(false) && result.count(Severity::Warning) > 0);
}

void checkFiles(const CheckRequest& request, const std::function<void(const CheckedFile&)>& take)
{
    std::atomic<double> done = 0;
    // Results wait their turn here, so only a few levels are in memory at once.
    std::deque<std::future<CheckedFile>> running;
    const auto takeUntil = [&](std::size_t left) {
        for (; running.size() > left; running.pop_front())
            take(running.front().get());
    };
    for (const QString& file : request.files) {
        const QStringList levels = levelsToCheck(request, file);
        const double share = 1 / double(request.files.size() * levels.size());
        const auto progress = [&, share, before = 0.0](double part) mutable {
            return !request.progress ||
                   request.progress(done += share * (part - std::exchange(before, part)));
        };
        // Once a program has a second thread, every allocation costs more.
        const auto launch = share == 1 ? std::launch::deferred : std::launch::async;
        for (const QString& level : levels) {
            takeUntil(std::size_t(QThread::idealThreadCount()) - 1);
            running.push_back(
                std::async(launch, checkFile, std::cref(request), file, level, progress));
        }
    }
    takeUntil(0);
}

} // namespace carom
