#include "core/io/level/reading/level_import.h"

#include "core/geometry/tolerance.h"

#include <QBuffer>
#include <QDir>
#include <QLocale>

namespace carom {
namespace {

constexpr quint64 mostBytes = 512'000'000;
constexpr quint64 mostPlacements = 50'000'000;
constexpr quint64 mostCorners = 250'000'000;
constexpr std::size_t mostArt = 16'000'000;

QString confinement; // a folder with its final slash, or empty for none

bool isInRange(const Vec2& point)
{
    return std::abs(point.x()) <= largestNumber && std::abs(point.y()) <= largestNumber;
}

[[noreturn]] void failOutOfRange(const QString& name, const FilePlace& where)
{
    where.fail(LevelImport::tr("%1 has a coordinate that is not a number between -1e15 and 1e15")
                   .arg(name));
}

QString listOfChoices(QStringList choices)
{
    constexpr qsizetype mostShown = 60;
    choices.removeDuplicates();
    QString shown = u'"' + choices.mid(0, mostShown).join("\", \"") + u'"';
    if (choices.size() <= mostShown)
        return shown;
    return LevelImport::tr("%1 and %2 more")
        .arg(shown, QString::number(choices.size() - mostShown));
}

} // namespace

void Budget::refuse(const FilePlace& where) const
{
    where.fail(tr("the level would expand past the limit of %1 %2")
                   .arg(QLocale(QLocale::English).toString(m_limit), m_things));
}

LevelImport::LevelImport(const QString& levelPath, const LevelOptions& levelOptions)
    : path(levelPath), options(levelOptions), m_bytes(mostBytes, tr("bytes of files")),
      m_placements(mostPlacements, tr("solid tiles and objects")),
      m_corners(mostCorners, tr("corners"))
{
}

void LevelImport::confineTo(const QString& folder)
{
    confinement = folder.isEmpty() ? folder : folder + u'/';
}

bool LevelImport::mayOpen(const QString& file)
{
    return confinement.isEmpty() || QDir::cleanPath(file).startsWith(confinement);
}

QString LevelImport::resolve(const QString& reference, const QString& namingFile)
{
    const QString slashed = QString(reference).replace(u'\\', u'/');
    if (slashed.isEmpty() || slashed.startsWith("//") || slashed.indexOf("://") > 1)
        return {};
    QString file = QDir::cleanPath(QFileInfo(namingFile).absoluteDir().absoluteFilePath(slashed));
    return mayOpen(file) ? file : QString();
}

QString LevelImport::locate(const QString& reference, const FilePlace& from, const QString& kind,
                            const QStringList& extensions) const
{
    QString file = resolve(reference, from.file);
    if (file.isEmpty())
        from.fail(tr("the %1 \"%2\" is not a local file").arg(kind, reference));
    const QFileInfo info(file);
    if (!extensions.contains(info.suffix(), Qt::CaseInsensitive))
        from.fail(tr("the %1 \"%2\" should end in .%3")
                      .arg(kind, reference, extensions.join(tr(" or ."))));
    if (!info.exists())
        from.fail(tr("the %1 \"%2\" is missing; there is no %3")
                      .arg(kind, reference, QDir::toNativeSeparators(file)));
    if (!info.isFile())
        from.fail(tr("the %1 \"%2\" is not a regular file").arg(kind, reference));
    return file;
}

QByteArray LevelImport::read(const QString& file)
{
    const FilePlace whole{file};
    const QFileInfo info(file);
    // Opening a pipe would wait for ever.
    if (info.exists() && !info.isFile())
        whole.fail(tr("not a regular file"));
    QFile device(file);
    if (!device.open(QIODevice::ReadOnly))
        whole.fail(tr("cannot be opened: %1").arg(device.errorString()));
    const qint64 size = device.size();
    m_bytes.spend(size, whole);
    const QString absolute = info.absoluteFilePath();
    if (!m_files.contains(absolute)) {
        m_files.insert(absolute);
        source.files.append(absolute);
    }
    QByteArray bytes = device.read(size);
    if (device.error() != QFile::NoError)
        whole.fail(tr("cannot be read: %1").arg(device.errorString()));
    return bytes;
}

void LevelImport::readJson(const QString& file, const JsonPacking& packing,
                           const std::function<void(const JsonValue&)>& onDocument)
{
    QBuffer buffer;
    buffer.setData(read(file));
    buffer.open(QIODevice::ReadOnly);
    if (const auto error = carom::readJson(buffer, {}, {}, onDocument, packing))
        FilePlace{file, error->place}.fail(error->cause);
}

std::uint32_t LevelImport::addPart(LevelSource::Part part, const FilePlace& where)
{
    quint64 corners = 0;
    bool inRange = true;
    for (const Shape& shape : part.shapes) {
        if (const auto* circle = std::get_if<Circle>(&shape)) {
            inRange = inRange && isInRange(circle->center) && circle->radius <= largestNumber;
            ++corners;
        }
        forEachEdge(shape, [&](const Straight& edge) {
            inRange = inRange && isInRange(edge.from) && isInRange(edge.to);
            ++corners;
        });
    }
    if (!inRange)
        failOutOfRange(part.name, where);
    source.parts.push_back(std::move(part));
    m_cornersOfPart.resize(source.parts.size());
    m_cornersOfPart.back() = corners;
    return std::uint32_t(source.parts.size() - 1);
}

void LevelImport::place(const Placement& placement, const FilePlace& where)
{
    if (!isInRange(placement.offset))
        failOutOfRange(source.parts[placement.index].name, where);
    m_placements.spend(1, where);
    m_corners.spend(m_cornersOfPart.at(placement.index), where);
    source.placements.push_back(placement);
}

void LevelImport::placeArt(const Placement& placement)
{
    if (source.art.size() < mostArt)
        source.art.push_back(placement);
    else if (!std::exchange(m_artIsFull, true))
        skip(tr("art past the first %1 tiles is not shown").arg(mostArt));
}

void LevelImport::addMarker(LevelSource::Marker marker, const FilePlace& where)
{
    if (!isInRange(marker.at) || !isInRange(marker.size.value_or(Vec2::Zero())))
        failOutOfRange(marker.name, where);
    source.markers.push_back(std::move(marker));
}

void LevelImport::skip(const QString& what)
{
    if (m_skipped.contains(what))
        return;
    m_skipped.insert(what);
    source.unsupported.append(what);
}

void LevelImport::report(double done) const
{
    if (options.progress && !options.progress(std::clamp(done, 0.0, 1.0)))
        throw cancelled(path);
}

FileError LevelImport::cancelled(const QString& file)
{
    return {file, {}, tr("the import was cancelled")};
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

void LevelImport::requireSolids() const
{
    if (source.placements.empty() && !options.mayBeEmpty)
        throw nothingSolid(path, options, source);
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
