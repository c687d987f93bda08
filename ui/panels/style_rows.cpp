#include "ui/panels/style_rows.h"

#include "ui/document/selection_edits.h"
#include "ui/panels/field_titles.h"
#include "ui/panels/form.h"

namespace carom {
namespace {

/// None if the selected objects differ in it, or are too many to compare for every frame.
template <class Member>
std::optional<Member> commonValue(const Document& document, Member Object::*member)
{
    constexpr std::size_t mostCompared = 2000;
    const Selection& keys = document.selection();
    const auto valueOf = [&](Key key) { return document.scene().object(key).*member; };
    if (keys.empty() || keys.size() > mostCompared ||
        !std::ranges::all_of(keys, [&](Key key) { return valueOf(key) == valueOf(keys.front()); }))
        return std::nullopt;
    return std::optional<Member>(std::in_place, valueOf(keys.front()));
}

template <class Option>
void addStyleChoice(Form& form, Document& document, const QString& name,
                    std::span<const char* const> options, std::optional<Option> Object::*member)
{
    form.addChoice(
        name, QStringList{Document::tr("Automatic")} + titlesOf(options),
        [&document, member] {
            const auto common = commonValue(document, member);
            return !common ? -1 : *common ? int(**common) + 1 : 0;
        },
        [&document, member, name](int index) {
            changeSelection(document, Document::tr("Set %1").arg(name), [=](Object& object) {
                object.*member = index > 0 ? std::optional(Option(index - 1)) : std::nullopt;
            });
        });
}

} // namespace

void addStyleRows(Form& form, Document& document, bool lines)
{
    addStyleChoice(form, document, Document::tr("Colour"), inkNames, &Object::color);
    if (!lines)
        return;
    form.addOptionalNumber(
        Document::tr("Width"), thinnestLine, thickestLine,
        [&document] {
            const auto width = commonValue(document, &Object::width);
            return width > 0 ? width : std::nullopt;
        },
        [&document](const std::optional<double>& width) {
            changeSelection(document, Document::tr("Set Width"),
                            [width](Object& object) { object.width = width.value_or(0); });
        });
    form.explainLastRow(Document::tr("Of the line, in pixels"));
    addStyleChoice(form, document, Document::tr("Dash"), dashNames, &Object::dash);
}

} // namespace carom
