#include "core/model/edits/offers.h"

#include "core/model/object_type.h"

namespace carom {
namespace {

std::optional<Offer> offerOf(const ObjectType& type, const Scene& scene, std::span<const Key> keys)
{
    Object object(type);
    std::vector<Kind> kinds;
    bool fits = true;
    for (std::size_t i = 0; i < object.fields.size(); ++i) {
        const FieldSpec& spec = type.spec().fields[i];
        if (!spec.inputKinds)
            continue;
        object.fields[i] = spec.kind == FieldKind::Input ? Field(Ref{}) : Field(RefPair{});
        forEachRef(object.fields[i], [&](Ref& ref) {
            fits = fits && kinds.size() < keys.size();
            if (!fits)
                return;
            ref.key = keys[kinds.size()];
            kinds.push_back(scene.kind(ref.key));
            fits = bool(spec.inputKinds & kinds.back());
        });
    }
    if (!fits || kinds.size() < keys.size() || !type.objection(kinds).isEmpty())
        return std::nullopt;

    const QString first = Node(scene, keys.front()).symbol();
    const QString last = Node(scene, keys.back()).symbol();
    const QString& pattern = type.spec().offer;
    return Offer{keys.size() == 1 ? pattern.arg(first) : pattern.arg(first, last),
                 std::move(object), type.kindFrom(kinds)};
}

/// Things are measured against walls, not walls against things.
int wallRank(const Scene& scene, Key key)
{
    if (!((wallKinds | Kind::Level) & scene.kind(key)))
        return 0;
    return scene.kind(key) == Kind::Circle ? 1 : 2;
}

} // namespace

std::vector<Offer> offersFor(const Scene& scene, std::span<const Key> keys)
{
    std::vector<Offer> offers;
    if (keys.empty() || keys.size() > 2)
        return offers;
    std::vector<Key> order(keys.begin(), keys.end());
    if (wallRank(scene, order.front()) > wallRank(scene, order.back()))
        std::ranges::reverse(order);
    const std::vector<Key> reversed(order.rbegin(), order.rend());
    for (const ObjectType* type : objectTypes()) {
        auto offer = offerOf(*type, scene, order);
        if (!offer)
            offer = offerOf(*type, scene, reversed);
        if (offer)
            offers.push_back(std::move(*offer));
    }
    return offers;
}

} // namespace carom
