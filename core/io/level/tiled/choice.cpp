#include "core/io/level/tiled/choice.h"

namespace carom::tiled {
namespace {

/// The flag that decides, if any. A true one beats a false one.
std::optional<Verdict> byFlag(const Traits& traits, const QString& reason)
{
    std::optional<Verdict> verdict;
    for (const auto [name, value] : traits.flags.asKeyValueRange())
        if (isSolidFlag(name) && (!verdict || value))
            verdict = Verdict{value, reason.arg(name, value ? "true" : "false")};
    return verdict;
}

QString vetoIn(const Traits& traits)
{
    TellingWords words(traits.className);
    for (const auto [name, value] : traits.flags.asKeyValueRange())
        if (value)
            words.add(TellingWords(name));
    return words.veto;
}

Verdict byTerrain(const Layer& layer, const Traits& item)
{
    TellingWords words = layer.words;
    words.add(TellingWords(item.className));
    if (layer.kind == Layer::Kind::Tiles && words.terrain == u"ground")
        words.terrain.clear();
    const QString word = words.collision.isEmpty() ? words.terrain : words.collision;
    if (word.isEmpty() || !words.veto.isEmpty())
        return {};
    return {true, Text::tr("a name or class says \"%1\", and nothing else is solid").arg(word)};
}

bool hasOneWay(const Traits& traits)
{
    for (const auto [name, value] : traits.flags.asKeyValueRange())
        if (value && saysOneWay(name))
            return true;
    return saysOneWay(traits.className);
}

} // namespace

Verdict Choice::on(const Layer& layer, const Traits& item, bool hasShapes) const
{
    if (!named.isEmpty()) {
        for (const QString& name : layer.names)
            if (named.contains(name, Qt::CaseInsensitive))
                return {true, Text::tr("\"%1\" was chosen").arg(name)};
        return {false, Text::tr("not chosen")};
    }
    if (auto verdict = byFlag(item, Text::tr("its items have the property %1 = %2")))
        return *verdict;
    if (const QString veto = vetoIn(item); !veto.isEmpty())
        return {false, Text::tr("its items are marked \"%1\"").arg(veto)};
    if (auto verdict = byFlag(layer.traits, Text::tr("it has the property %1 = %2")))
        return *verdict;
    const TellingWords& words = layer.words;
    const QString byName = Text::tr("its name, class or group says \"%1\"");
    if (!words.collision.isEmpty() && words.veto.isEmpty())
        return {true, byName.arg(words.collision)};
    if (hasShapes)
        return {true, Text::tr("its tiles have collision shapes")};
    if (Verdict verdict = takesTerrain ? byTerrain(layer, item) : Verdict(); verdict.solid)
        return verdict;
    return {false,
            words.veto.isEmpty() ? Text::tr("nothing marks it as solid") : byName.arg(words.veto)};
}

bool isOneWay(const Layer& layer, const Traits& item, const std::vector<Object>& tileShapes)
{
    return layer.oneWay || hasOneWay(layer.traits) || hasOneWay(item) ||
           std::ranges::any_of(tileShapes, hasOneWay, &Object::traits);
}

} // namespace carom::tiled
