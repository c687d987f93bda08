#pragma once

#include "core/geometry/index/walls.h"
#include "core/level/level.h"
#include "core/model/object.h"

#include <chrono>
#include <mutex>

namespace carom {

/// Which file a `level` object shows, and how it is read.
struct LevelLink {
    QString file; // absolute
    QStringList solid;
    QString level;

    bool operator==(const LevelLink&) const = default;
};

/// A level as it was read at one time.
class LinkedLevel {
public:
    using Time = std::chrono::steady_clock::time_point;

    LinkedLevel(LevelLink link, std::shared_ptr<const Level> level, Time readAt);

    const LevelLink& link() const { return m_link; }
    const Level& level() const { return *m_level; }
    const std::shared_ptr<const Level>& shared() const { return m_level; }
    /// When the reading began.
    Time readAt() const { return m_readAt; }

    /// As authored, to be marked. Only the first few thousand.
    const std::vector<Shape>& oneWayShapes() const { return m_oneWay; }

    /// Its walls alone, for constructions on it. Built on first use.
    const Walls& walls() const;
    /// Of its walls, the one that is nearest to the shape or deepest in it. Null if it has none.
    const Shape* wallNearest(const Shape& shape) const;

private:
    LevelLink m_link;
    std::shared_ptr<const Level> m_level;
    Time m_readAt;
    std::vector<Shape> m_oneWay;
    mutable std::once_flag m_indexed;
    mutable Walls m_walls;
};

/// A locked `level` object with no id, which has not been read yet.
Object levelObject(const LevelLink& link);
/// What a `level` object asks for, which is not always what it has read yet.
LevelLink linkOf(const Object& object);
void setLink(Object& object, const LevelLink& link);
void setLevel(Object& object, LevelRef level);

} // namespace carom
