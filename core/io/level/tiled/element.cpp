#include "core/io/level/tiled/element.h"

#include "core/geometry/tolerance.h"
#include "core/io/source_text.h"

#include <QFileInfo>

namespace carom::tiled {

const QString* Element::find(QStringView attribute) const
{
    for (const auto& [name, value] : attributes)
        if (name == attribute)
            return &value;
    return nullptr;
}

const Element* Element::child(QStringView childTag) const
{
    for (const Element& element : children)
        if (element.tag == childTag)
            return &element;
    return nullptr;
}

QString Element::text(QStringView attribute) const
{
    const QString* value = find(attribute);
    return value ? *value : QString();
}

double Element::number(QStringView attribute, double otherwise) const
{
    const QString* value = find(attribute);
    if (!value)
        return otherwise;
    bool isNumber = false;
    const double parsed = value->toDouble(&isNumber);
    if (!isNumber || !(std::abs(parsed) <= largestNumber))
        where.fail(Text::tr("the %1's \"%2\" should be a number between -1e15 and 1e15, not %3")
                       .arg(tag, attribute, inQuotes(value->toStdString())));
    return parsed;
}

Vec2 Element::pair(QStringView x, QStringView y, const Vec2& otherwise) const
{
    const double first = number(x, otherwise.x());
    return {first, number(y, otherwise.y())};
}

qint64 Element::whole(QStringView attribute, qint64 least, qint64 most) const
{
    const double value = number(attribute);
    if (value == std::floor(value) && value >= double(least) && value <= double(most))
        return qint64(value);
    if (!find(attribute))
        where.fail(Text::tr("the %1 has no \"%2\"").arg(tag, attribute));
    where.fail(Text::tr("the %1's \"%2\" should be a whole number from %3 to %4, not %5")
                   .arg(tag, attribute, QString::number(least), QString::number(most),
                        inQuotes(text(attribute).toStdString())));
}

bool Element::isVisible() const
{
    const QString visible = text(u"visible");
    return visible != u"0" && visible != u"false";
}

Element readDocument(LevelImport& import, const QString& file, const QString& kind)
{
    // The extensions for JSON are json, tmj, tsj and tj.
    const bool isJson = QFileInfo(file).suffix().contains(u'j', Qt::CaseInsensitive);
    Element root = isJson ? readJsonDocument(import, file, kind) : readXmlDocument(import, file);
    if (root.tag != kind)
        root.where.fail(Text::tr("expected a Tiled %1, but this is a %2")
                            .arg(kind, inQuotes(root.tag.toStdString())));
    return root;
}

} // namespace carom::tiled
