#include "app/commands/option_values.h"

#include "app/commands/command.h"
#include "core/checks/check_settings.h"

namespace carom {

std::optional<double> numberIn(const QString& text, double least)
{
    bool valid = false;
    const double number = text.toDouble(&valid);
    return valid && number >= least && number <= largestNumber ? std::optional(number)
                                                               : std::nullopt;
}

std::optional<QString> readPositive(const QCommandLineParser& options, const QString& name,
                                    std::optional<double>& number)
{
    if (!options.isSet(name))
        return std::nullopt;
    number = numberIn(options.value(name), smallestSetting);
    if (number)
        return std::nullopt;
    return Command::tr("--%1 needs a number above 0 and up to %2, not \"%3\"")
        .arg(name, readable(largestNumber), options.value(name));
}

std::optional<QString> refuseUnknown(const QCommandLineParser& options, const QString& name,
                                     const QStringList& known)
{
    for (const QString& text : options.values(name))
        if (!known.contains(text))
            return Command::tr("--%1 needs one of %2, not \"%3\"")
                .arg(name, known.join(", "), text);
    return std::nullopt;
}

} // namespace carom
