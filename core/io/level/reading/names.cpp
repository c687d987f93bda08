#include "core/io/level/reading/names.h"

namespace carom {
namespace {

using WordList = std::initializer_list<QStringView>;

bool isAmong(const QString& word, WordList list)
{
    return std::find(list.begin(), list.end(), word) != list.end();
}

QString firstAmong(const QStringList& words, WordList list)
{
    const auto found = std::find_first_of(words.begin(), words.end(), list.begin(), list.end());
    return found == words.end() ? QString() : *found;
}

bool saysOnly(const QStringList& words, WordList needed, WordList allowed)
{
    return !firstAmong(words, needed).isEmpty() &&
           std::all_of(words.begin(), words.end(), [&](const QString& word) {
               return isAmong(word, needed) || isAmong(word, allowed);
           });
}

} // namespace

QStringList wordsOf(const QString& name)
{
    QStringList words;
    QChar previous = u' ';
    for (const QChar character : name) {
        if (character.isLetter()) {
            if (!previous.isLetter() || (previous.isLower() && character.isUpper()))
                words.emplace_back();
            words.back() += character.toLower();
        }
        previous = character;
    }
    for (QString& word : words)
        if (word.endsWith(u's'))
            word.chop(1);
    return words;
}

TellingWords::TellingWords(const QString& name)
{
    const QStringList words = wordsOf(name);
    collision = firstAmong(words, {u"collision", u"collider", u"collide", u"collidable", u"solid",
                                   u"obstacle", u"blocking", u"boundary", u"boundarie"});
    terrain = firstAmong(words, {u"wall", u"platform", u"terrain"});
    if (terrain.isEmpty())
        terrain = firstAmong(words, {u"ground"});
    veto = firstAmong(words,
                      {u"trigger", u"sensor", u"event", u"spawn", u"exit", u"coin", u"ladder",
                       u"water", u"lava", u"spike", u"hazard", u"background", u"bg", u"shadow"});
}

void TellingWords::add(const TellingWords& other)
{
    if (collision.isEmpty())
        collision = other.collision;
    // "Ground" is the weakest sign, since it is often walkable art.
    if (terrain.isEmpty() || (terrain == u"ground" && !other.terrain.isEmpty()))
        terrain = other.terrain;
    if (veto.isEmpty())
        veto = other.veto;
}

bool isSolidFlag(const QString& property)
{
    return isAmong(property.toLower(),
                   {u"collides", u"collide", u"collision", u"collidable", u"solid"});
}

bool saysOneWay(const QString& name)
{
    const QString letters = wordsOf(name).join(QString());
    return letters.contains("oneway") || letters.contains("jumpthr") ||
           letters.contains("semisolid");
}

LevelSource::Marker::Role markerRoleOf(const QString& name)
{
    using Role = LevelSource::Marker::Role;
    const QStringList words = wordsOf(name);
    if (saysOnly(words, {u"player", u"hero", u"spawn", u"start", u"starting"},
                 {u"main", u"point", u"location", u"position"}))
        return Role::Spawn;
    if (saysOnly(words, {u"exit", u"door", u"portal", u"goal", u"finish"},
                 {u"main", u"point", u"location", u"position", u"level", u"player", u"line",
                  u"area", u"zone", u"flag"}))
        return Role::Goal;
    return Role::Other;
}

} // namespace carom
