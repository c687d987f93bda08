#include "core/model/scene_builder.h"

#include "core/model/object_type.h"

namespace carom {
namespace {

QString listOf(Kinds kinds)
{
    const std::pair<Kind, QString> names[] = {
        {Kind::Point, ObjectType::tr("a point")},
        {Kind::Vector, ObjectType::tr("a vector")},
        {Kind::Straight, ObjectType::tr("a segment, line or ray")},
        {Kind::Circle, ObjectType::tr("a circle")},
        {Kind::Ball, ObjectType::tr("a ball")},
        {Kind::Outline, ObjectType::tr("a polyline or polygon")},
        {Kind::Level, ObjectType::tr("a level")},
        {Kind::Reading, ObjectType::tr("a measurement or note")},
    };
    QStringList list;
    for (const auto& [kind, name] : names)
        if (kinds & kind)
            list << name;
    return list.join(ObjectType::tr(", or "));
}

} // namespace

Ref Scene::Builder::refTo(std::string_view id)
{
    m_namedIds.emplace_back(id);
    return {Key(m_namedIds.size() - 1)};
}

void Scene::Builder::add(Object object)
{
    const Key key = m_scene.m_keyCount;
    bool hasInputs = false;
    forEachInput(std::as_const(object), [&hasInputs](const Ref&) { hasInputs = true; });
    if (object.isLevel())
        m_scene.m_levels.push_back(key);
    if (!object.wall)
        m_scene.m_nonWalls.push_back(key);
    m_scene.writableSlot(key).object = std::move(object);
    ++m_scene.m_objectCount;
    if (hasInputs)
        m_withInputs.push_back(key);
    else
        m_scene.evaluate(key);
}

Result<Scene, Flaw> Scene::Builder::finish() &&
{
    if (const auto found = resolveIds())
        return *found;
    const std::vector<Key> order = inputsFirst();
    for (const Key key : order) {
        if (const auto found = checkInputs(key))
            return *found;
        m_scene.evaluate(key);
    }
    if (order.size() < m_withInputs.size())
        return findCycle(order);
    m_scene.indexAllWalls();
    return std::move(m_scene);
}

std::optional<Flaw> Scene::Builder::resolveIds()
{
    QHash<QByteArrayView, Key> keyOf;
    keyOf.reserve(m_scene.m_keyCount);
    for (Key key = 0; key < m_scene.m_keyCount; ++key) {
        keyOf.insert(m_scene.object(key).id, key);
        if (keyOf.size() == key)
            return flaw(key, "id", tr("an earlier object has the same id"));
    }

    std::optional<Flaw> found;
    std::vector<UserIndex::Link> links;
    for (const Key key : m_withInputs) {
        Object& object = m_scene.writableSlot(key).object;
        for (std::size_t i = 0; i < object.fields.size() && !found; ++i) {
            forEachRef(object.fields[i], [&](Ref& ref) {
                const std::string& id = m_namedIds[ref.key];
                if (const auto named = keyOf.constFind(id); named != keyOf.cend()) {
                    ref.key = *named;
                    links.push_back({ref.key, key});
                } else if (!found) {
                    found = flaw(key, object.type->spec().fields[i].name,
                                 tr("no object has the id \"%1\"").arg(QString::fromStdString(id)));
                }
            });
        }
    }
    m_namedIds = std::vector<std::string>();
    m_scene.m_users.change({}, std::move(links));
    return found;
}

std::vector<Key> Scene::Builder::inputsFirst() const
{
    std::vector<std::uint32_t> inputsAwaited(m_withInputs.empty() ? 0 : m_scene.m_keyCount);
    for (const Key key : m_withInputs)
        for (const Key user : m_scene.usersOf(key))
            ++inputsAwaited[user];

    std::vector<Key> order;
    std::ranges::copy_if(m_withInputs, std::back_inserter(order),
                         [&](Key key) { return inputsAwaited[key] == 0; });
    for (std::size_t next = 0; next < order.size(); ++next)
        for (const Key user : m_scene.usersOf(order[next]))
            if (--inputsAwaited[user] == 0)
                order.push_back(user);
    return order;
}

std::optional<Flaw> Scene::Builder::checkInputs(Key key) const
{
    const Object& object = m_scene.object(key);
    const auto& specs = object.type->spec().fields;
    std::optional<Flaw> found;
    for (std::size_t i = 0; i < specs.size(); ++i) {
        forEachRef(object.fields[i], [&](const Ref& ref) {
            if (!found && !(specs[i].accepted() & m_scene.kind(ref.key)))
                found = flaw(key, specs[i].name,
                             tr("\"%1\" is %2, but this needs %3")
                                 .arg(m_scene.object(ref.key).name(), listOf(m_scene.kind(ref.key)),
                                      listOf(specs[i].accepted())));
        });
    }
    if (found)
        return found;
    if (const QString cause = object.type->objection(m_scene.inputKinds(object)); !cause.isEmpty())
        return flaw(key, specs.back().name, cause);
    return std::nullopt;
}

Flaw Scene::Builder::findCycle(std::span<const Key> evaluated) const
{
    QSet<Key> blocked(m_withInputs.begin(), m_withInputs.end());
    for (const Key key : evaluated)
        blocked.remove(key);

    // Each blocked object has a blocked input, so following those must come round.
    QHash<Key, std::pair<Key, const char*>> followed;
    Key key = *std::ranges::min_element(blocked);
    while (!followed.contains(key)) {
        const Object& object = m_scene.object(key);
        for (std::size_t i = 0; i < object.fields.size(); ++i) {
            forEachRef(object.fields[i], [&](const Ref& ref) {
                if (blocked.contains(ref.key))
                    followed[key] = {ref.key, object.type->spec().fields[i].name};
            });
        }
        key = followed[key].first;
    }

    constexpr int mostShown = 8;
    QStringList ids{m_scene.object(key).name()};
    for (Key next = followed[key].first; next != key; next = followed[next].first) {
        if (ids.size() == mostShown) {
            ids << "…";
            break;
        }
        ids << m_scene.object(next).name();
    }
    ids << m_scene.object(key).name();
    return flaw(key, followed[key].second,
                tr("it depends on itself, in the cycle %1").arg(ids.join(" → ")));
}

Flaw Scene::Builder::flaw(Key key, const char* field, const QString& cause) const
{
    return {key, m_scene.object(key).name(), field, cause};
}

} // namespace carom
