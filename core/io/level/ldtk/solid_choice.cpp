#include "core/io/level/ldtk/solid_choice.h"

#include "core/io/level/reading/names.h"

namespace carom::ldtk {
namespace {

constexpr quint64 mostCandidates = 100'000;

QString solidWordIn(const QString& name)
{
    const TellingWords words(name);
    return words.collision.isEmpty() ? words.terrain : words.collision;
}

void chooseByName(std::vector<Candidate>& candidates, LevelImport& import)
{
    QStringList choices;
    for (Candidate& candidate : candidates) {
        candidate.reason = Messages::tr("not chosen");
        choices << candidate.layer << candidate.name();
    }
    for (const QString& wanted : import.options.solid) {
        bool found = false;
        for (Candidate& candidate : candidates) {
            QStringList names{candidate.layer};
            for (const QString& part :
                 {candidate.identifier, candidate.group, QString::number(candidate.value)})
                if (!part.isEmpty())
                    names.append(candidate.layer + u':' + part);
            if (names.contains(wanted, Qt::CaseInsensitive)) {
                found = candidate.solid = true;
                candidate.reason = Messages::tr("chosen by name");
            }
        }
        if (!found)
            import.failUnknownSolid(wanted, choices);
    }
}

void chooseByWords(std::vector<Candidate>& candidates, LevelImport& import)
{
    std::vector<Candidate*> open;
    for (Candidate& candidate : candidates) {
        TellingWords words(candidate.identifier);
        words.add(TellingWords(candidate.layer));
        if (candidate.value == 0) {
            candidate.reason = Messages::tr("tiles are taken only when chosen");
            if (!words.collision.isEmpty() && words.veto.isEmpty())
                import.skip(Messages::tr("the tiles of %1 are solid only if --solid names them")
                                .arg(candidate.layer));
        } else if (!words.veto.isEmpty()) {
            candidate.reason = Messages::tr("its name says \"%1\"").arg(words.veto);
        } else {
            candidate.reason = Messages::tr("other names say more clearly what is solid");
            open.push_back(&candidate);
        }
    }
    for (const auto name : {&Candidate::layer, &Candidate::identifier}) {
        for (Candidate* candidate : open) {
            const QString word = solidWordIn(candidate->*name);
            candidate->solid = !word.isEmpty();
            if (candidate->solid)
                candidate->reason = Messages::tr("its name says \"%1\"").arg(word);
        }
        if (std::ranges::any_of(open, &Candidate::solid))
            return;
    }
    const bool inOneLayer = std::ranges::all_of(
        open, [&](const Candidate* candidate) { return candidate->layer == open.front()->layer; });
    for (Candidate* candidate : open) {
        candidate->solid = inOneLayer;
        candidate->reason = inOneLayer ? Messages::tr("no other IntGrid layer could be solid")
                                       : Messages::tr("no name says what is solid");
    }
}

} // namespace

QString Candidate::name() const
{
    if (isAlone)
        return layer;
    return layer + u':' + (identifier.isEmpty() ? QString::number(value) : identifier);
}

std::vector<Candidate> candidatesIn(const Fields& definitions, LevelImport& import)
{
    Budget defined(mostCandidates, Messages::tr("layers and IntGrid values"));
    std::vector<Candidate> candidates;
    for (const Fields& layer : definitions.objects("layers")) {
        const QString name = layer.text("identifier");
        const QString type = layer.text(layer.has("__type") ? "__type" : "type");
        defined.spend(1, layer.where());
        if (type == u"Tiles" || type == u"AutoLayer")
            candidates.push_back({name, 0});
        if (type != u"IntGrid")
            continue;
        QHash<int, QString> groups;
        for (const Fields& group : layer.objects("intGridValuesGroups"))
            groups.insert(group.whole("uid", 0), group.text("identifier"));
        const std::vector<Fields> values = layer.objects("intGridValues");
        defined.spend(values.size(), layer.where());
        import.characters.spend(values.size() * name.size(), layer.where());
        // Before LDtk 0.8, values counted from 0 in the grid, and went by their place in the list.
        quint32 position = 0;
        for (const Fields& value : values) {
            ++position;
            candidates.push_back(
                {name, value.has("value") ? quint32(value.whole("value", 1)) : position,
                 value.text("identifier"),
                 value.has("groupUid") ? groups.value(value.whole("groupUid", 0)) : QString(),
                 values.size() == 1});
        }
        std::ranges::sort(candidates.end() - position, candidates.end(), {}, &Candidate::value);
    }
    return candidates;
}

void chooseSolids(std::vector<Candidate>& candidates, LevelImport& import)
{
    if (import.options.solid.isEmpty())
        chooseByWords(candidates, import);
    else
        chooseByName(candidates, import);
}

} // namespace carom::ldtk
