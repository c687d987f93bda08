#include "core/model/scene.h"

#include "core/model/object_type.h"

namespace carom {
namespace {

/// Chains of constructions can grow without bound. This leaves room for sums of a few inputs.
bool isRepresentable(const Value& value)
{
    const auto fits = [](const Vec2& v) {
        return v.allFinite() && magnitude(v) <= 16 * largestNumber;
    };
    if (const auto* point = value.as<Vec2>())
        return fits(*point);
    const auto* arrow = value.as<Arrow>();
    return !arrow || (fits(arrow->from) && fits(arrow->vector));
}

void listInputs(const Object& object, std::vector<Key>& keys)
{
    keys.clear();
    forEachInput(object, [&keys](const Ref& ref) { keys.push_back(ref.key); });
}

} // namespace

std::vector<Key> Scene::keys() const
{
    std::vector<Key> keys;
    keys.reserve(m_objectCount);
    for (Key key = 0; key < m_keyCount; ++key)
        if (m_objectCount == m_keyCount || has(key))
            keys.push_back(key);
    return keys;
}

std::optional<Key> Scene::find(std::string_view id) const
{
    for (Key key = 0; key < m_keyCount; ++key)
        if (has(key) && object(key).id == id)
            return key;
    return std::nullopt;
}

std::vector<Key> Scene::withDependents(std::span<const Key> keys) const
{
    if (m_users.isEmpty())
        return {keys.begin(), keys.end()};
    // A search in depth finishes each object after all its users. Going from last to first keeps
    // the given order wherever it is free.
    std::vector<bool> seen(m_keyCount);
    std::vector<Key> finished;
    finished.reserve(keys.size());
    std::vector<std::pair<Key, std::span<const Key>>> open;
    const auto visit = [&](Key key) {
        // A key beyond the scene's, as from a cancelled preview, has no users.
        if (key >= m_keyCount) {
            finished.push_back(key);
        } else if (!seen[key]) {
            seen[key] = true;
            open.emplace_back(key, usersOf(key));
        }
    };
    for (auto root = keys.rbegin(); root != keys.rend(); ++root) {
        for (visit(*root); !open.empty();) {
            auto& [key, users] = open.back();
            if (users.empty()) {
                finished.push_back(key);
                open.pop_back();
            } else {
                visit(std::exchange(users, users.first(users.size() - 1)).back());
            }
        }
    }
    std::ranges::reverse(finished);
    return finished;
}

Edit Scene::apply(Edit edit)
{
    std::vector<Key> changed;
    std::vector<WallId> changedWalls;
    bool nonWallsWent = false;
    std::vector<UserIndex::Link> removedLinks;
    std::vector<UserIndex::Link> addedLinks;
    std::vector<Key> oldInputs;
    std::vector<Key> newInputs;
    const qsizetype sortedNonWalls = m_nonWalls.size();
    for (Edit::Change& change : edit.changes) {
        exchange(change.key, change.object);
        const Object& before = change.object;
        const Object& after = object(change.key);
        changed.push_back(change.key);
        listInputs(before, oldInputs);
        listInputs(after, newInputs);
        if (oldInputs != newInputs) {
            for (const Key input : oldInputs)
                removedLinks.push_back({input, change.key});
            for (const Key input : newInputs)
                addedLinks.push_back({input, change.key});
        }
        if (before.wall && !after.wall)
            changedWalls.push_back(change.key);
        const bool wasListed = before.type && !before.wall;
        const bool isListed = after.type && !after.wall;
        if (isListed && !wasListed)
            m_nonWalls.push_back(change.key);
        else if (wasListed && !isListed)
            nonWallsWent = true;
    }
    m_users.change(std::move(removedLinks), std::move(addedLinks));
    if (m_nonWalls.size() > sortedNonWalls) {
        std::sort(m_nonWalls.begin() + sortedNonWalls, m_nonWalls.end());
        std::inplace_merge(m_nonWalls.begin(), m_nonWalls.begin() + sortedNonWalls,
                           m_nonWalls.end());
    }
    if (nonWallsWent)
        m_nonWalls.removeIf([this](Key key) { return !has(key) || object(key).wall; });

    if (edit.settings) {
        std::swap(m_settings, *edit.settings);
        if (m_settings.gravity != edit.settings->gravity) {
            // Gravity reaches values only through balls.
            const QSet<Key> listed(changed.begin(), changed.end());
            std::ranges::copy_if(
                std::as_const(m_nonWalls), std::back_inserter(changed),
                [&](Key key) { return kind(key) == Kind::Ball && !listed.contains(key); });
        }
    }

    for (const Key key : withDependents(changed)) {
        evaluate(key);
        if (object(key).wall)
            changedWalls.push_back(key);
    }
    const bool keysReachLevels = !m_levels.isEmpty() && m_keyCount > m_firstLevelWall;
    if (keysReachLevels || levelWallsFrom(m_firstLevelWall) != m_levelWalls)
        indexAllWalls();
    else if (!changedWalls.empty())
        m_walls.update(changedWalls, [this](WallId wall) { return wallShape(wall); });
    return edit;
}

Scene::Slot& Scene::writableSlot(Key key)
{
    while (m_chunks.size() <= key / chunkSize)
        m_chunks.emplace_back(qsizetype(chunkSize));
    m_keyCount = std::max(m_keyCount, key + 1);
    return m_chunks[key / chunkSize][key % chunkSize];
}

void Scene::exchange(Key key, Object& object)
{
    Object& held = writableSlot(key).object;
    if (held.isLevel())
        m_levels.removeOne(key);
    if (object.isLevel())
        m_levels.insert(std::lower_bound(m_levels.cbegin(), m_levels.cend(), key), key);
    m_objectCount += int(object.type != nullptr) - int(held.type != nullptr);
    std::swap(held, object);
}

std::vector<Kind> Scene::inputKinds(const Object& object) const
{
    std::vector<Kind> kinds;
    for (std::size_t i = 0; i < object.fields.size(); ++i)
        if (object.type->spec().fields[i].inputKinds)
            forEachRef(object.fields[i], [&](const Ref& ref) { kinds.push_back(kind(ref.key)); });
    return kinds;
}

void Scene::evaluate(Key key)
{
    Slot& target = writableSlot(key);
    const Object& object = target.object;
    if (!object.type) {
        target.value = {};
        return;
    }
    target.kind = object.type->kindFrom(inputKinds(object));

    std::optional<Missing> inherited;
    forEachInput(object, [&](const Ref& ref) {
        if (const auto* missing = value(ref.key).as<Missing>(); missing && !inherited)
            inherited = Missing{missing->reason, missing->origin.value_or(ref.key)};
    });
    target.value = inherited ? Value(*inherited) : object.type->evaluate(Node(*this, key));
    if (!isRepresentable(target.value))
        target.value = Undefined::TooLarge;
}

} // namespace carom
