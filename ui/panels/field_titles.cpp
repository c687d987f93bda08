#include "ui/panels/field_titles.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace carom {
namespace {

struct FieldTitles {
    Q_DECLARE_TR_FUNCTIONS(FieldTitles)

public:
    struct Entry {
        QString title;
        QString tip;
    };

    static Entry of(const char* name)
    {
        static const QHash<QByteArray, Entry> all{
            {"area", {tr("Area")}},
            {"at", {tr("At")}},
            {"axis", {tr("Axis"), tr("The direction that the x-axis is turned to")}},
            {"between", {tr("Between")}},
            {"by", {tr("By")}},
            {"center", {tr("Centre")}},
            {"closed", {tr("Closed"), tr("Join the last corner to the first")}},
            {"closest", {tr("Closest"), tr("The nearest point on each of the two")}},
            {"contact", {tr("Contact"), tr("Where the ball touches the wall")}},
            {"cos", {tr("Cosine")}},
            {"degrees", {tr("Degrees")}},
            {"distance", {tr("Distance"), tr("Negative where they overlap")}},
            {"dot", {tr("Dot product")}},
            {"file", {tr("File")}},
            {"foot", {tr("Foot"), tr("Q, the nearest point of the nearest wall")}},
            {"friction",
             {tr("Friction"),
              tr("The part of the speed along a wall that a bounce takes away, 0 to 1")}},
            {"from", {tr("From")}},
            {"incoming", {tr("Incoming"), tr("S, the velocity before the bounce")}},
            {"length", {tr("Length")}},
            {"normal", {tr("Normal")}},
            {"of", {tr("Of")}},
            {"off", {tr("Off")}},
            {"offset", {tr("Offset"), tr("How far to the left of its ends the line is drawn")}},
            {"onto", {tr("Onto")}},
            {"openLength", {tr("Open length"), tr("Of all the thin walls")}},
            {"outgoing", {tr("Outgoing"), tr("F, the velocity after the bounce")}},
            {"push", {tr("Push-out"), tr("The shortest move that takes the first clear")}},
            {"radius", {tr("Radius")}},
            {"rejection", {tr("Rejection"), tr("What is left of the vector after its projection")}},
            {"restitution",
             {tr("Restitution"),
              tr("The part of the speed into a wall that a bounce gives back, 0 to 1")}},
            {"role", {tr("Role"), tr("The checks start at a spawn, and try to reach each goal")}},
            {"segments", {tr("Segments")}},
            {"showBounce",
             {tr("Bounce parts"), tr("Show S, N, n, T, F and the angles where it hits")}},
            {"showDistance", {tr("Gap to wall"), tr("Show d and Q, to the nearest wall")}},
            {"signedLength", {tr("Signed length"), tr("Negative if it points the other way")}},
            {"solidArea", {tr("Solid area")}},
            {"state", {tr("State"), tr("Apart, touching or overlapping")}},
            {"tangent", {tr("Tangent"), tr("T, the part of the velocity along the wall")}},
            {"text", {tr("Text"), tr("Shift+Enter starts a new line")}},
            {"time", {tr("Time"), tr("In seconds from the start")}},
            {"to", {tr("To")}},
            {"trail", {tr("Bounces"), tr("How many bounces of the path to draw")}},
            {"turn", {tr("Turn")}},
            {"vector", {tr("Vector")}},
            {"velocity", {tr("Velocity"), tr("In units a second")}},
            {"wall", {tr("Wall")}},

            {"left", {tr("Left")}},
            {"right", {tr("Right")}},
            {"spawn", {tr("Spawn")}},
            {"goal", {tr("Goal")}},
            {"solid", {tr("Solid")}},
            {"dashed", {tr("Dashed")}},
            {"dotted", {tr("Dotted")}},
            {"black", {tr("Black")}},
            {"grey", {tr("Grey")}},
            {"blue", {tr("Blue")}},
            {"orange", {tr("Orange")}},
            {"green", {tr("Green")}},
            {"purple", {tr("Purple")}},
            {"red", {tr("Red")}},
            {"teal", {tr("Teal")}},
        };
        return all.value(name);
    }
};

} // namespace

QString titleOf(const char* name)
{
    QString title = FieldTitles::of(name).title;
    if (!title.isEmpty())
        return title;
    // A new type works before it is listed: "wallArea" is "Wall area". One letter is a symbol.
    static const QRegularExpression capital("([A-Z])");
    title = QString(name).replace(capital, " \\1").toLower();
    if (title.size() > 1)
        title[0] = title[0].toUpper();
    return title;
}

QStringList titlesOf(std::span<const char* const> names)
{
    QStringList titles;
    for (const char* name : names)
        titles << titleOf(name);
    return titles;
}

QString tipOf(const char* name)
{
    return FieldTitles::of(name).tip;
}

} // namespace carom
