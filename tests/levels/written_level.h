#pragma once

#include "core/io/level/level_file.h"
#include "tests/fuzz/seeds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace carom::test {

/// A temporary folder for the files of a level.
class WrittenLevel {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }

    QString write(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(path(name)));
        file.close();
        if (const QString corpora = qEnvironmentVariable("CAROM_SEEDS"); !corpora.isEmpty())
            fuzz::saveSeed(path(name), corpora);
        return path(name);
    }

    /// An empty level, and a failure of the test, if it cannot be read.
    Level load(const QString& name, const QByteArray& bytes, const LevelOptions& options = {}) const
    {
        const auto level = loadLevel(write(name, bytes), options);
        if (!level)
            QTest::qFail(qPrintable(level.error().message()), __FILE__, __LINE__);
        return level ? **level : Level();
    }

    /// Without the folder. Empty if the level can be read.
    QString error(const QString& name, const QByteArray& bytes,
                  const LevelOptions& options = {}) const
    {
        const auto source = readLevelSource(write(name, bytes), options);
        return source ? QString() : source.error().message().remove(path({}) + u'/');
    }

private:
    QTemporaryDir m_folder;
};

/// To a tenth of a pixel, such as "0 0 16 16".
inline QString roughly(std::initializer_list<double> numbers)
{
    QStringList texts;
    for (const double number : numbers)
        texts.append(QString::number(std::round(number * 10) / 10 + 0.0));
    return texts.join(u' ');
}

inline QString roughly(const Box& box)
{
    return roughly({box.min().x(), box.min().y(), box.max().x(), box.max().y()});
}

/// The columns of a table of levels, for verifyMeasures().
inline void addMeasureColumns()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("bounds");
    QTest::addColumn<double>("area");
    QTest::addColumn<double>("length");
}

inline void addMeasures(const char* name, const QString& text, const char* bounds, double area,
                        double length = 0)
{
    QTest::newRow(name) << text << QString(bounds) << area << length;
}

inline void verifyMeasures(const Level& level)
{
    QFETCH(QString, bounds);
    QFETCH(double, area);
    QFETCH(double, length);
    QCOMPARE(roughly(level.bounds), bounds);
    QVERIFY2(std::abs(level.solidArea - area) <= 0.002 * area,
             qPrintable(QString::number(level.solidArea)));
    QVERIFY2(std::abs(level.openLength - length) <= 0.002 * length,
             qPrintable(QString::number(level.openLength)));
}

/// Such as "+Ground -Water", for one layer that is solid and one that is not.
inline QString layersOf(const Level& level)
{
    QStringList names;
    for (const LevelSource::Layer& layer : level.source.layers)
        names.append((layer.solid ? u'+' : u'-') + layer.name);
    return names.join(u' ');
}

/// Such as "spawn Player 8 8 (16 16), goal Exit 40 8".
inline QString markersOf(const Level& level)
{
    QStringList texts;
    for (const LevelSource::Marker& marker : level.source.markers) {
        texts.append(QStringList{"spawn", "goal", "other"}[int(marker.role)] + u' ' + marker.name +
                     u' ' + roughly({marker.at.x(), marker.at.y()}));
        if (marker.size)
            texts.back() += " (" + roughly({marker.size->x(), marker.size->y()}) + u')';
    }
    return texts.join(", ");
}

/// For each piece of art: its image, its region's corner, and where its two far corners land.
inline QStringList artOf(const Level& level)
{
    QStringList texts;
    for (const Placement& placement : level.source.art) {
        const auto& [image, region, toLevel] = level.source.sprites[placement.index];
        const Vec2 from = placement.offset + toLevel.translation();
        const Vec2 to = placement.offset + toLevel * Vec2(region.width(), region.height());
        texts.append(QString("%1 %2 %3: %4")
                         .arg(QFileInfo(image).fileName())
                         .arg(region.x())
                         .arg(region.y())
                         .arg(roughly({from.x(), from.y(), to.x(), to.y()})));
    }
    return texts;
}

/// Ticking any one solid layer must give that layer and no other.
inline void verifyLayersCanBePicked(const QString& path)
{
    const auto whole = readLevelSource(path, {});
    QVERIFY(whole);
    for (const LevelSource::Layer& layer : whole->layers) {
        const auto picked = readLevelSource(path, {.solid = {layer.name}, .mayBeEmpty = true});
        QVERIFY2(picked && !layer.reason.isEmpty(), qPrintable(layer.name));
        for (const LevelSource::Layer& other : picked->layers)
            if (layer.solid || other.name != layer.name)
                QVERIFY2(other.solid == (other.name == layer.name),
                         qPrintable(layer.name + " and " + other.name));
    }
}

} // namespace carom::test

#define VERIFY_SAYS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
