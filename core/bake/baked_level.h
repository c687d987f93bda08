#pragma once

#include "core/level/level.h"
#include "core/model/scene.h"

#include <QCoreApplication>
#include <QIODevice>
#include <QSet>

#include <map>

namespace carom::bake {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Bake)
};

/// What is to be written, in the coordinates of the new file.
struct BakedLevel {
    struct Wall {
        Shape shape;
        bool oneWay = false;
    };

    std::vector<Wall> walls;
    std::vector<LevelSource::Marker> markers; // spawns and goals
    std::vector<Object> balls;                // only for a scene
    Settings settings;
    std::optional<Box> page;
    std::optional<Vec2> tileSize;
};

Scene sceneOf(const BakedLevel& level);

// These take no holes, rays or lines.
void writeTmx(const BakedLevel& level, QIODevice& device);
void writeTscn(const BakedLevel& level, QIODevice& device);

/// "Spawn" or "Goal": a name by which Carom and people know the marker's role.
inline QString roleName(const LevelSource::Marker& marker)
{
    return marker.role == LevelSource::Marker::Role::Spawn ? "Spawn" : "Goal";
}

/// Adds a number to a name that has been given out before.
class UniqueNames {
public:
    QString take(const QString& wanted)
    {
        QString name = wanted;
        int& number = m_lastNumbers.emplace(wanted, 1).first->second;
        while (m_taken.contains(name))
            name = wanted + QString::number(++number);
        m_taken.insert(name);
        return name;
    }

private:
    QSet<QString> m_taken;
    std::map<QString, int> m_lastNumbers;
};

} // namespace carom::bake
