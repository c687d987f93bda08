#include "app/commands/command.h"
#include "app/manual/manual.h"
#include "core/io/save_file.h"

#include <QDir>

using namespace carom;

/// Usage: carom_manual_writer FOLDER
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QDir folder(QCoreApplication::arguments().value(1));
    folder.mkpath(".");
    for (const auto& page : {std::pair{"carom.1", manPage()},
                             {"carom.bash", bashCompletion()},
                             {"_carom", zshCompletion()},
                             {"carom.fish", fishCompletion()}}) {
        const auto write = [&page](QIODevice& file) { file.write(page.second.toUtf8()); };
        if (const auto error = saveFile(folder.filePath(page.first), write))
            return fail(error->message());
    }
    return 0;
}
