#include "core/bake/baked_level.h"
#include "core/io/json/json_writer.h"
#include "core/io/level/reading/names.h"
#include "core/io/xml_text.h"

#include <QXmlStreamWriter>

namespace carom::bake {
namespace {

class TmxWriter {
public:
    explicit TmxWriter(QIODevice& device) : m_xml(&device) {}

    void write(const BakedLevel& level)
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        startMap(level);
        startLayer(1, "Collision");
        for (const BakedLevel::Wall& wall : level.walls)
            writeWall(wall);
        m_xml.writeEndElement();
        if (!level.markers.empty())
            startLayer(2, "Markers");
        for (const LevelSource::Marker& marker : level.markers)
            writeMarker(marker);
        m_xml.writeEndDocument();
    }

private:
    void number(const char* name, double value)
    {
        m_xml.writeAttribute(name, QString::fromStdString(exactText(value + 0.0)));
    }

    void whole(const char* name, double value)
    {
        m_xml.writeAttribute(name, QString::number(qint64(value)));
    }

    void startMap(const BakedLevel& level)
    {
        // Tiled holds a map's size in pixels in an int.
        constexpr double mostPixels = 1 << 30;
        Box page = level.page.value_or(Box(Vec2::Zero()));
        if (!level.page)
            for (const BakedLevel::Wall& wall : level.walls)
                page.extend(boundsOf(wall.shape));
        const Eigen::Array2d tile =
            level.tileSize.value_or(Vec2::Ones()).array().round().max(1).min(mostPixels);
        const Eigen::Array2d cells = (page.max().array().min(mostPixels) / tile).ceil().max(1);
        m_xml.writeStartElement("map");
        m_xml.writeAttribute("version", "1.8");
        m_xml.writeAttribute("orientation", "orthogonal");
        m_xml.writeAttribute("renderorder", "right-down");
        whole("width", cells.x());
        whole("height", cells.y());
        whole("tilewidth", tile.x());
        whole("tileheight", tile.y());
        whole("infinite", 0);
        whole("nextlayerid", 3);
        whole("nextobjectid", double(level.walls.size() + level.markers.size() + 1));
    }

    void startLayer(int id, const char* name)
    {
        m_xml.writeStartElement("objectgroup");
        whole("id", id);
        m_xml.writeAttribute("name", name);
    }

    void startObject(const Vec2& at, const std::optional<Vec2>& size = {})
    {
        m_xml.writeStartElement("object");
        whole("id", ++m_lastId);
        const Vec2 corner = size ? Vec2(at - *size / 2) : at;
        number("x", corner.x());
        number("y", corner.y());
        if (size) {
            number("width", size->x());
            number("height", size->y());
        }
    }

    void writePoints(const char* element, const Points& points, const Vec2& origin, bool looped)
    {
        std::string text;
        for (std::size_t i = 0; i < points.size() + (looped ? 1 : 0); ++i) {
            const Vec2 point = points[i % points.size()] - origin;
            text += (i > 0 ? " " : "") + exactText(point.x()) + ',' + exactText(point.y());
        }
        m_xml.writeEmptyElement(element);
        m_xml.writeAttribute("points", QString::fromStdString(text));
    }

    void writeWall(const BakedLevel::Wall& wall)
    {
        const auto* circle = std::get_if<Circle>(&wall.shape);
        const auto* polygon = std::get_if<Polygon>(&wall.shape);
        const auto* line = std::get_if<Polyline>(&wall.shape);
        const Points points = polygon ? polygon->outline : line ? line->points : Points();
        const Vec2 origin = circle ? circle->center : originFor(points);
        startObject(origin, circle ? std::optional<Vec2>(Vec2::Constant(2 * circle->radius))
                                   : std::nullopt);
        if (wall.oneWay) {
            m_xml.writeStartElement("properties");
            m_xml.writeEmptyElement("property");
            m_xml.writeAttribute("name", "oneWay");
            m_xml.writeAttribute("type", "bool");
            m_xml.writeAttribute("value", "true");
            m_xml.writeEndElement();
        }
        if (circle)
            m_xml.writeEmptyElement("ellipse");
        else
            writePoints(polygon ? "polygon" : "polyline", points, origin, line && line->closed);
        m_xml.writeEndElement();
    }

    /// The first corner, unless measuring from it would round others and so part shared cuts.
    static Vec2 originFor(const Points& points)
    {
        const auto survives = [&](const Vec2& point) {
            return Vec2(point - points[0]) + points[0] == point;
        };
        return std::ranges::all_of(points, survives) ? points[0] : Vec2(0, 0);
    }

    void writeMarker(const LevelSource::Marker& marker)
    {
        startObject(marker.at, marker.size);
        const bool tellsRole = markerRoleOf(marker.name) == marker.role;
        m_xml.writeAttribute("name", tellsRole ? xmlText(marker.name) : roleName(marker));
        if (!marker.size)
            m_xml.writeEmptyElement("point");
        m_xml.writeEndElement();
    }

    QXmlStreamWriter m_xml;
    int m_lastId = 0;
};

} // namespace

void writeTmx(const BakedLevel& level, QIODevice& device)
{
    TmxWriter(device).write(level);
}

} // namespace carom::bake
