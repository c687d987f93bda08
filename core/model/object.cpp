#include "core/model/object.h"

#include "core/model/object_type.h"

namespace carom {
namespace {

Position withinLimits(const Position& position)
{
    if (const auto* point = std::get_if<Vec2>(&position))
        return Vec2(point->cwiseMax(-largestNumber).cwiseMin(largestNumber));
    return position;
}

Position asPosition(const Field& field)
{
    if (const auto* ref = std::get_if<Ref>(&field))
        return *ref;
    return std::get<Vec2>(field);
}

} // namespace

Object::Object(const ObjectType& objectType, std::vector<Field> leading)
    : type(&objectType), fields(std::move(leading)), wall(objectType.spec().canBeWall)
{
    const auto& specs = objectType.spec().fields;
    fields.reserve(specs.size());
    while (fields.size() < specs.size())
        fields.push_back(specs[fields.size()].fallback.value_or(Field()));
}

Ink Object::ink() const
{
    const ObjectType::Spec& spec = type->spec();
    return color.value_or(spec.canBeWall && !wall ? Ink::Grey : spec.ink);
}

bool Object::hasEnds() const
{
    return ((directedKinds | Kind::Outline) & type->spec().kind) || fieldOf(FieldKind::Offset);
}

bool Object::isLevel() const
{
    return type && type->spec().kind == Kind::Level;
}

bool Object::isConstruction() const
{
    return bool(type->spec().fields.front().inputKinds);
}

std::optional<int> Object::fieldOf(FieldKind kind) const
{
    const auto& specs = type->spec().fields;
    const auto found = std::ranges::find(specs, kind, &FieldSpec::kind);
    if (found == specs.end())
        return std::nullopt;
    return int(found - specs.begin());
}

std::size_t Object::cornerCount() const
{
    std::size_t count = 0;
    for (const Field& field : fields)
        if (const auto* rings = std::get_if<Rings>(&field))
            for (const Ring& ring : *rings)
                count += ring.points.size();
    return count;
}

Position Object::position(const Place& place) const
{
    const auto* rings = std::get_if<Rings>(&fields[place.field]);
    if (!rings)
        return asPosition(fields[place.field]);
    const Ring& ring = rings->at(place.ring);
    const auto joint = std::ranges::lower_bound(ring.joints, place.index, {}, &Ring::Joint::index);
    if (joint != ring.joints.end() && joint->index == place.index)
        return joint->ref;
    return ring.points[place.index];
}

void Object::setPosition(const Place& place, const Position& position)
{
    if (auto* rings = std::get_if<Rings>(&fields[place.field])) {
        std::vector<Position> positions = positionsOf(rings->at(place.ring));
        positions[place.index] = position;
        (*rings)[place.ring] = ringOf(positions);
    } else {
        set(place.field, asField(position));
    }
}

void Object::set(int field, Field value)
{
    const FieldSpec& spec = type->spec().fields[field];
    if (auto* number = std::get_if<double>(&value)) {
        *number = std::clamp(*number, spec.least, spec.most);
        if (spec.kind == FieldKind::Count)
            *number = std::round(*number);
    } else if (const auto* pair = std::get_if<Vec2>(&value)) {
        value = asField(*pair);
    }
    fields[field] = std::move(value);
}

bool Object::operator==(const Object& other) const
{
    const auto parts = [](const Object& o) {
        return std::tie(o.id, o.type, o.fields, o.label, o.width, o.labelOffset, o.dash, o.color,
                        o.wall, o.hidden, o.locked);
    };
    // QString holds null and empty to be equal.
    return parts(*this) == parts(other) && label.isNull() == other.label.isNull();
}

Object objectOf(const Shape& shape)
{
    const Overloaded make{
        [](const Circle& circle) {
            return Object(*findType("circle"), {circle.center, circle.radius});
        },
        [](const Straight& straight) {
            return Object(
                *findType(std::array{"segment", "ray", "line"}[std::size_t(straight.extent)]),
                {straight.from, straight.to});
        },
        [](const Polyline& polyline) {
            return Object(*findType("polyline"), {Rings{{polyline.points}}, polyline.closed});
        },
        [](const Polygon& polygon) {
            Rings holes;
            for (const Points& hole : polygon.holes)
                holes.push_back({hole});
            return Object(*findType("polygon"), {Rings{{polygon.outline}}, holes});
        },
    };
    return std::visit(make, shape);
}

void forEachPlace(const Object& object,
                  const std::function<void(const Place&, const Position&)>& visit)
{
    for (int field = 0; field < std::ssize(object.fields); ++field) {
        if (object.type->spec().fields[field].kind == FieldKind::Position) {
            visit({field}, asPosition(object.fields[field]));
        } else if (const auto* rings = std::get_if<Rings>(&object.fields[field])) {
            for (int ring = 0; ring < rings->size(); ++ring)
                for (std::size_t index = 0; index < rings->at(ring).points.size(); ++index)
                    visit({field, ring, index}, object.position({field, ring, index}));
        }
    }
}

void mapPositions(Object& object, const std::function<Position(const Position&)>& map)
{
    for (int field = 0; field < std::ssize(object.fields); ++field) {
        if (object.type->spec().fields[field].kind == FieldKind::Position) {
            object.setPosition({field}, map(object.position({field})));
        } else if (auto* rings = std::get_if<Rings>(&object.fields[field])) {
            for (Ring& ring : *rings) {
                std::vector<Position> positions = positionsOf(ring);
                std::ranges::transform(positions, positions.begin(), map);
                ring = ringOf(positions);
            }
        }
    }
}

void translate(Object& object, const Vec2& offset)
{
    mapPositions(object, [&offset](const Position& position) -> Position {
        const auto* point = std::get_if<Vec2>(&position);
        return point ? Vec2(*point + offset) : position;
    });
}

std::vector<Position> positionsOf(const Ring& ring)
{
    std::vector<Position> positions(ring.points.begin(), ring.points.end());
    for (const Ring::Joint& joint : ring.joints)
        positions[joint.index] = joint.ref;
    return positions;
}

Ring ringOf(std::span<const Position> positions)
{
    std::vector<Vec2> points(positions.size(), Vec2::Zero());
    std::vector<Ring::Joint> joints;
    for (std::size_t index = 0; index < positions.size(); ++index) {
        if (const auto* ref = std::get_if<Ref>(&positions[index]))
            joints.push_back({index, *ref});
        else
            points[index] = std::get<Vec2>(withinLimits(positions[index]));
    }
    return {std::move(points), std::move(joints)};
}

Field asField(const Position& position)
{
    return std::visit([](const auto& held) { return Field(held); }, withinLimits(position));
}

} // namespace carom
