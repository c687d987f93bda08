#pragma once

#include "tests/levels/written_level.h"

namespace carom::test {

/// `resources` may use the id "box", a square of side 20.
inline QString godotScene(const QString& resources, const QString& nodes)
{
    return "[gd_scene format=3]\n[sub_resource type=\"RectangleShape2D\" id=\"box\"]\n" +
           resources + u'\n' + nodes;
}

/// `kind` is a class, or else the id of a scene, or else empty to alter a node.
inline QString godotNode(const QString& path, const QString& kind, const QString& properties = {})
{
    QString heading = "[node name=\"" + path.section(u'/', -1) + u'"';
    if (!kind.isEmpty())
        heading +=
            QString(kind[0].isUpper() ? " type=\"%1\"" : " instance=ExtResource(\"%1\")").arg(kind);
    if (path != u"Root")
        heading += " parent=\"" + (path.contains(u'/') ? path.section(u'/', 0, -2) : ".") + u'"';
    return heading + "]\n" + properties + u'\n';
}

inline QString godotBody(const QString& path, const QString& properties = {},
                         const QString& type = "StaticBody2D", const QString& ofShape = {})
{
    return godotNode(path, type, properties) +
           godotNode(path == u"Root" ? "Shape" : path + "/Shape", "CollisionShape2D",
                     "shape = SubResource(\"box\")\n" + ofShape);
}

inline QString godotLink(const QString& id, const QString& path, const QString& more = {})
{
    return QString("[ext_resource %3 path=\"%2\" id=\"%1\"]\n").arg(id, path, more);
}

inline QString godotRoot()
{
    return godotNode("Root", "Node2D");
}

} // namespace carom::test
