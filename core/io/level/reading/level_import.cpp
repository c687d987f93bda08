#include "core/io/level/reading/level_import.h"

#include "core/geometry/tolerance.h"

#include <QFileInfo>

namespace carom {
namespace {

constexpr quint64 mostPlacements = 50'000'000;
constexpr quint64 mostPlacedCorners = 250'000'000;
constexpr quint64 mostRuns = 12'000'000;
constexpr quint64 mostCorners = 20'000'000;
constexpr quint64 mostCharacters = 200'000'000;
constexpr quint64 mostTileKinds = 500'000;
constexpr quint64 mostMarkers = 2'000'000;
constexpr quint64 mostArt = 16'000'000;
constexpr quint64 firstRoom = 8'400'000; // placements: a map of 2,000 × 2,000 with its art
constexpr int mostFailures = 1000;

bool isInRange(const Vec2& point)
{
    return std::abs(point.x()) <= largestNumber && std::abs(point.y()) <= largestNumber;
}

bool isBoxInRange(const Box& box, const Vec2& offset = Vec2::Zero())
{
    return isInRange(box.min() + offset) && isInRange(box.max() + offset);
}

quint64 cornersOf(const Shape& shape)
{
    quint64 corners = std::holds_alternative<Circle>(shape) ? 1 : 0;
    forEachEdge(shape, [&](const Straight&) { ++corners; });
    return corners;
}

QString listOfChoices(QStringList choices)
{
    constexpr qsizetype mostShown = 60;
    constexpr qsizetype longestShown = 200;
    choices.removeDuplicates();
    QStringList first = choices.mid(0, mostShown);
    for (QString& name : first)
        if (name.size() > longestShown)
            name = name.left(longestShown) + u'…';
    QString shown = u'"' + first.join("\", \"") + u'"';
    if (choices.size() <= mostShown)
        return shown;
    return LevelImport::tr("%1 and %2 more")
        .arg(shown, QString::number(choices.size() - mostShown));
}

} // namespace

LevelImport::LevelImport(const QString& levelPath, const LevelOptions& levelOptions)
    : path(levelPath), options(levelOptions), corners(mostCorners, tr("corners in all shapes")),
      characters(mostCharacters, tr("characters in names and properties")),
      tileKinds(mostTileKinds, tr("kinds of tile in all layers")),
      m_bytes(mostLevelBytes, tr("bytes of files")),
      m_placements(mostPlacements, tr("solid tiles and objects")),
      m_placedCorners(mostPlacedCorners, tr("corners of solid tiles and objects")),
      m_runs(mostRuns, tr("separate runs of solid tiles")), m_markers(mostMarkers, tr("markers")),
      m_room(firstRoom)
{
}

void LevelImport::open(QFile& device)
{
    const FilePlace whole{device.fileName()};
    const QFileInfo info(whole.file);
    // Opening a pipe would wait for ever.
    if (info.exists() && !info.isFile())
        whole.fail(tr("not a regular file"));
    if (!device.open(QIODevice::ReadOnly))
        whole.fail(tr("cannot be opened: %1").arg(device.errorString()));
    m_bytes.spend(device.size(), whole);
    const QString absolute = info.absoluteFilePath();
    if (!m_files.contains(absolute)) {
        m_files.insert(absolute);
        source.files.append(absolute);
    }
}

QByteArray LevelImport::read(const QString& file)
{
    QFile device(file);
    open(device);
    QByteArray bytes = device.read(device.size());
    if (device.error() != QFile::NoError)
        FilePlace{file}.fail(tr("cannot be read: %1").arg(device.errorString()));
    return bytes;
}

void LevelImport::readJson(const QString& file, const JsonPacking& packing,
                           const std::function<void(const JsonValue&)>& onDocument)
{
    QFile device(file);
    open(device);
    const auto error = carom::readJson(device, {}, {}, onDocument, packing);
    if (device.error() != QFile::NoError)
        FilePlace{file}.fail(tr("cannot be read: %1").arg(device.errorString()));
    if (error)
        FilePlace{file, error->place}.fail(error->cause);
}

Shape LevelImport::counted(Shape shape, const FilePlace& where)
{
    corners.spend(cornersOf(shape), where);
    return shape;
}

std::uint32_t LevelImport::addLayer(LevelSource::Layer layer)
{
    characters.spend(layer.name.size(), {path});
    source.layers.push_back(std::move(layer));
    return std::uint32_t(source.layers.size() - 1);
}

std::uint32_t LevelImport::addPart(LevelSource::Part part, const FilePlace& where)
{
    characters.spend(part.name.size(), where);
    PartSize& size = m_partSizes.emplace_back();
    const auto include = [&](const Vec2& from, const Vec2& to) {
        if (!isInRange(from) || !isInRange(to))
            failOutOfRange(part.name, where);
        size.bounds.extend(from).extend(to);
        ++size.corners;
    };
    for (const Shape& shape : part.shapes) {
        if (const auto* circle = std::get_if<Circle>(&shape))
            include(circle->center.array() - circle->radius,
                    circle->center.array() + circle->radius);
        forEachEdge(shape, [&](const Straight& edge) { include(edge.from, edge.to); });
    }
    source.parts.push_back(std::move(part));
    return std::uint32_t(source.parts.size() - 1);
}

std::optional<std::uint32_t> LevelImport::addSprite(LevelSource::Sprite sprite)
{
    if (sprite.image.isEmpty() || !(sprite.toLevel.matrix().array().abs() <= largestNumber).all())
        return std::nullopt;
    source.sprites.push_back(std::move(sprite));
    return std::uint32_t(source.sprites.size() - 1);
}

void LevelImport::keep(const Placement& placement, std::vector<Placement>& list) const
{
    constexpr std::size_t large = 1 << 18;
    if (!keptAll())
        return;
    // Growing by doubling would hold a large map twice. Room that is never used is never touched.
    if (list.size() == large)
        list.reserve(firstRoom);
    list.push_back(placement);
}

void LevelImport::place(const Placement& placement, const FilePlace& where)
{
    const PartSize& size = m_partSizes.at(placement.index);
    if (!isBoxInRange(size.bounds, placement.offset))
        failOutOfRange(source.parts[placement.index].name, where);
    m_placements.spend(1, where);
    m_placedCorners.spend(size.corners, where);
    // The merge is cheap within a run, and takes hundreds of bytes at each end of one.
    const QPoint cell(placement.column, placement.row);
    const QPoint last = std::exchange(m_lastCell, cell);
    if (std::abs(qint64(cell.x()) - last.x()) + std::abs(qint64(cell.y()) - last.y()) > 1)
        m_runs.spend(1, where);
    keep(placement, source.placements);
}

void LevelImport::placeArt(const Placement& placement)
{
    if (m_art < mostArt && isInRange(placement.offset)) {
        ++m_art;
        keep(placement, source.art);
    } else if (!std::exchange(m_artIsCut, true)) {
        skip(m_art < mostArt ? tr("art that lies out of range is not shown")
                             : tr("art past the first %1 tiles is not shown").arg(mostArt));
    }
}

void LevelImport::addMarker(LevelSource::Marker marker, const FilePlace& where)
{
    if (!isInRange(marker.at) || !isInRange(marker.size.value_or(Vec2::Zero())))
        failOutOfRange(marker.name, where);
    m_markers.spend(1, where);
    characters.spend(marker.name.size(), where);
    source.markers.push_back(std::move(marker));
}

void LevelImport::startOver()
{
    source.layers.clear();
    source.markers.clear();
    source.sprites.clear();
    source.art.clear();
    m_art = 0;
    for (Budget* budget : {&corners, &tileKinds, &m_markers})
        budget->refund();
}

void LevelImport::makeRoomLike(const LevelImport& counting)
{
    m_room = mostPlacements + mostArt;
    source.placements.reserve(counting.m_placements.spent());
    source.art.reserve(counting.m_art);
}

LevelSource LevelImport::finish()
{
    if (source.page && !isBoxInRange(*source.page))
        failOutOfRange(tr("the page"), {path});
    if (source.tileSize && !isInRange(*source.tileSize))
        failOutOfRange(tr("the grid"), {path});
    if (!hasSolids() && !options.mayBeEmpty)
        throw nothingSolid(path, options, source);
    return std::move(source);
}

void LevelImport::skip(const QString& what)
{
    characters.spend(what.size(), {path});
    if (m_skipped.contains(what))
        return;
    m_skipped.insert(what);
    source.unsupported.append(what);
}

void LevelImport::attempt(const QString& loss, const std::function<void()>& step)
{
    // Finding an error's line takes time in proportion to its file.
    if (m_failures == mostFailures)
        return;
    try {
        step();
    } catch (const ImportHalted&) {
        throw;
    } catch (const FileError& error) {
        skip(loss + ": " + error.message());
        if (++m_failures == mostFailures)
            skip(tr("after %1 such errors, no more were tried").arg(mostFailures));
    }
}

void LevelImport::report(double done) const
{
    if (options.progress && !options.progress(std::clamp(done, 0.0, 1.0)))
        throw ImportHalted{cancelled(path)};
}

FileError LevelImport::cancelled(const QString& file)
{
    return {file, {}, tr("the import was cancelled")};
}

void LevelImport::failOutOfRange(const QString& name, const FilePlace& where)
{
    where.fail(tr("%1 has a coordinate that is not a number between -1e15 and 1e15").arg(name));
}

void LevelImport::failUnknownSolid(const QString& name, const QStringList& choices) const
{
    if (choices.isEmpty())
        FilePlace{path}.fail(
            tr("--solid \"%1\" names nothing, and there are no choices").arg(name));
    FilePlace{path}.fail(
        tr("--solid \"%1\" names nothing; the choices are %2").arg(name, listOfChoices(choices)));
}

void LevelImport::failUnknownLevel(const QStringList& choices) const
{
    if (choices.isEmpty())
        FilePlace{path}.fail(tr("--level \"%1\" names nothing; this file is one level, so leave "
                                "the option out")
                                 .arg(options.level));
    FilePlace{path}.fail(tr("--level \"%1\" names nothing; the choices are %2")
                             .arg(options.level, listOfChoices(choices)));
}

FileError LevelImport::nothingSolid(const QString& file, const LevelOptions& options,
                                    const LevelSource& source)
{
    QStringList choices;
    for (const LevelSource::Layer& layer : source.layers)
        choices.append(layer.name);
    QString cause = tr("nothing solid was found");
    if (!options.solid.isEmpty())
        cause = tr("nothing solid was found in %1").arg(listOfChoices(options.solid));
    if (!choices.isEmpty())
        cause += tr("; choose with --solid from %1").arg(listOfChoices(choices));
    if (!source.unsupported.isEmpty())
        cause += tr("; skipped: %1").arg(source.unsupported.mid(0, 3).join("; "));
    return {file, {}, cause};
}

} // namespace carom
