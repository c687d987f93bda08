// fuzzer --target=NAME [LIBFUZZER OPTIONS] CORPUS|INPUT...
// fuzzer --seeds CORPORA FOLDER...

#include "core/io/level/reading/references.h"
#include "tests/fuzz/seeds.h"
#include "tests/fuzz/targets.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace carom::fuzz {
namespace {

const Target* target = nullptr;

/// The only folder in which an input can name files.
const QDir& scratch()
{
    static const QTemporaryDir folder;
    if (!folder.isValid())
        qFatal("Cannot make a folder: %s", qPrintable(folder.errorString()));
    static const QDir real(QDir(folder.path()).canonicalPath());
    return real;
}

void writeScratch(const QString& name, const QByteArray& bytes)
{
    QFile file(scratch().filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
}

void openInput(const QByteArray& input)
{
    static const QRegularExpression plainName(R"(\A\w[\w .-]{0,80}\z)");
    QSet<QString> written;
    QString name = target->file;
    for (qsizetype from = 0; from >= 0;) {
        const qsizetype mark = input.indexOf(fileMark, from);
        if (plainName.match(name).hasMatch()) {
            writeScratch(name, input.mid(from, mark < 0 ? -1 : mark - from));
            written.insert(name);
        }
        const qsizetype nameStart = mark + fileMark.size();
        const qsizetype nameEnd = mark < 0 ? -1 : input.indexOf('\n', nameStart);
        name = QString::fromLatin1(input.mid(nameStart, nameEnd - nameStart));
        from = nameEnd < 0 ? -1 : nameEnd + 1;
    }
    target->open(scratch().filePath(target->file));
    written.remove("project.godot");
    for (const QString& file : written)
        QFile::remove(scratch().filePath(file));
}

void saveSeedsIn(const QString& folder, const QString& corpora)
{
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        saveSeed(files.next(), corpora);
}

void start(const QStringList& arguments)
{
    if (arguments.value(1) == u"--seeds") {
        for (const QString& folder : arguments.mid(3))
            saveSeedsIn(folder, arguments[2]);
        std::exit(0);
    }
    target = findTarget(arguments.filter("--target=").value(0).section(u'=', 1));
    if (!target)
        qFatal("Name a target with --target=NAME");
    // Qt Svg warns of every oddity.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        if (type == QtFatalMsg)
            std::fprintf(stderr, "%s\n", qPrintable(text));
    });
    writeScratch("project.godot", {});
    confineLevelsTo(scratch().path());
}

} // namespace
} // namespace carom::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes these names.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    carom::fuzz::start({*arguments, *arguments + *count});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    carom::fuzz::openInput({data, qsizetype(size)});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
