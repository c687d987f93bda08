#pragma once

#include "core/io/scene/scene_file.h"
#include "core/model/object_type.h"

#include <QBuffer>

namespace carom::test {

inline Result<Scene, FileError> readText(QByteArray text)
{
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    return readScene(buffer, "test.carom");
}

/// A whole scene file round some objects. Single quotes stand for double ones.
inline QByteArray sceneText(const QByteArray& objects, const QByteArray& settings = {})
{
    return QByteArray("{'carom': 1, " + settings + "'objects': [\n" + objects + "]}")
        .replace('\'', '"');
}

inline Scene sceneOf(const QByteArray& objects, const QByteArray& settings = {})
{
    auto scene = readText(sceneText(objects, settings));
    if (!scene)
        qFatal("%s", qPrintable(scene.error().message()));
    return std::move(*scene);
}

inline QByteArray savedText(const Scene& scene)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeScene(scene, buffer);
    return buffer.data();
}

inline Node nodeOf(const Scene& scene, std::string_view id)
{
    return {scene, scene.find(id).value()};
}

/// One of the results that `carom eval` gives.
template <class T>
T resultOf(const Scene& scene, std::string_view id, std::string_view name)
{
    for (const Quantity& quantity : nodeOf(scene, id).report())
        if (quantity.name == name)
            return std::get<T>(quantity.value);
    qFatal("%s has no %s. %s", std::string(id).c_str(), std::string(name).c_str(),
           qPrintable(nodeOf(scene, id).whyUndefined()));
}

/// An object of every type but `level`, with every optional field in use somewhere.
inline const QByteArray everyType = R"(
{'id': 'A', 'type': 'point', 'at': [6, 12], 'color': 'red'},
{'id': 'B', 'type': 'point', 'at': [-3, 2.5], 'label': '', 'locked': true},
{'id': 'a', 'type': 'vector', 'to': [3, 4], 'label': 'first'},
{'id': 'b', 'type': 'vector', 'from': 'B', 'to': [2, 1]},
{'id': 'wall', 'type': 'segment', 'from': 'A', 'to': [14, 4]},
{'id': 'line', 'type': 'line', 'from': [0, -9], 'to': [1, -9]},
{'id': 'ray', 'type': 'ray', 'from': [-8, 0], 'to': [-9, 1], 'wall': false},
{'id': 'post', 'type': 'circle', 'center': [20, 0], 'radius': 2, 'hidden': true},
{'id': 'fence', 'type': 'polyline', 'points': [[0, 20], 'A', [12, 20]], 'closed': true},
{'id': 'rock', 'type': 'polygon', 'points': [[20, 10], [30, 10], [30, 20], [20, 20]],
 'holes': [[[22, 12], [24, 12], [24, 14]]]},
{'id': 'ball', 'type': 'ball', 'center': [0, 0], 'radius': 0.5, 'velocity': [4, 2],
 'restitution': 0.5, 'friction': 0.25, 'trail': 7, 'showDistance': false, 'showBounce': false},
{'id': 'exit', 'type': 'marker', 'at': [1, 9], 'role': 'goal'},
{'id': 'remark', 'type': 'note', 'at': [0, -3], 'text': 'two\nlines'},
{'id': 'span', 'type': 'dimension', 'from': 'A', 'to': [6, 0], 'offset': -2, 'width': 0.75,
 'dash': 'dotted', 'labelOffset': [-30, 12]},
{'id': 'p', 'type': 'projection', 'of': 'a', 'onto': 'b'},
{'id': 'foot', 'type': 'projection', 'of': 'ball', 'onto': 'wall'},
{'id': 'd', 'type': 'distance', 'between': ['ball', 'rock']},
{'id': 'angle', 'type': 'angle', 'between': ['a', 'wall']},
{'id': 'hit', 'type': 'bounce', 'of': 'ball', 'off': 'wall'},
{'id': 'n', 'type': 'perpendicular', 'of': 'wall', 'turn': 'right'},
{'id': 'u', 'type': 'unit', 'of': 'n'},
{'id': 'twice', 'type': 'scaled', 'of': 'p', 'by': 2},
{'id': 'turned', 'type': 'turned', 'of': 'a', 'axis': 'b', 'from': 'foot'},
{'id': 'moved', 'type': 'moved', 'of': 'exit', 'by': 'hit'})";

} // namespace carom::test
