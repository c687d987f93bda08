#pragma once

#include <QFile>
#include <QString>

namespace carom::test {

/// A Tiled map with a floor whose top is at `floorTop`, a crate that is not solid, and a spawn.
inline QByteArray smallLevel(int floorTop = 100)
{
    return QString(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
 <objectgroup id="1" name="Collisions">
  <object id="1" name="Floor" x="0" y="%1" width="200" height="20"/>
 </objectgroup>
 <objectgroup id="2" name="Props">
  <object id="2" name="Crate" x="150" y="60" width="10" height="10"/>
  <object id="3" name="Player" x="40" y="50"><point/></object>
 </objectgroup>
</map>
)")
        .arg(floorTop)
        .toUtf8();
}

/// Returns the path.
inline QString writeFile(const QString& path, const QByteArray& text)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

inline QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace carom::test
