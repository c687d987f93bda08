#include "core/checks/file_checks.h"

#include "core/checks/settings_file.h"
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

/// The level's name as the file spells it, if the file has several.
QString levelIn(const QString& file, const Scene& scene)
{
    if (!isLevelFile(file))
        return {};
    const LevelSource& source = scene.value(scene.levels().front()).level()->level().source;
    return source.levels.size() > 1 ? source.level : QString();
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
    const auto settingsOf = [&](const QString& name) {
        return stored->settingsFor(file, name).overriddenBy(request.overrides);
    };
    const auto load = [&](const QString& name) {
        // A folder's settings may name solids, though it also holds scenes.
        const QStringList solid =
            isLevelFile(file) ? settingsOf(name).solid : request.overrides.solid;
        return loadScene(file, {.solid = solid,
                                .level = level,
                                .mayBeEmpty = request.allLevels && !level.isEmpty(),
                                .progress = pace.reporter()});
    };
    auto scene = load(level);
    const QString name = scene ? levelIn(file, *scene) : level;
    if (settingsOf(name).solid != settingsOf(level).solid)
        scene = load(name);
    if (!scene)
        return {file, level, scene.error()};
    CheckedFile checked{file, name, {}, path, settingsOf(name), std::move(*scene)};
    pace.startStage(1);
    checked.result =
        checkScene(checked.scene, checked.settings, {pace.reporter(), request.wantsClearance});
    return checked;
} catch (const Cancelled&) {
    return {file, level, FileError{file, {}, QCoreApplication::translate("Checks", "cancelled")}};
}

} // namespace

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
