#include "core/io/level/reading/references.h"

#include <QDir>

namespace carom {
namespace {

struct ReferenceMessages {
    Q_DECLARE_TR_FUNCTIONS(LevelImport)
};

QString confinement; // a folder with its final slash, or empty for none

} // namespace

void confineLevelsTo(const QString& folder)
{
    confinement = folder.isEmpty() ? folder : folder + u'/';
}

bool isWithinConfinement(const QString& file)
{
    return confinement.isEmpty() || QDir::cleanPath(file).startsWith(confinement);
}

QString resolveReference(const QString& reference, const QString& namingFile)
{
    const QString slashed = QString(reference).replace(u'\\', u'/');
    if (slashed.isEmpty() || slashed.startsWith("//") || slashed.indexOf("://") > 1)
        return {};
    QString file = QDir::cleanPath(QFileInfo(namingFile).absoluteDir().absoluteFilePath(slashed));
    return isWithinConfinement(file) ? file : QString();
}

QString locateFile(const QString& reference, const FilePlace& from, const QString& kind,
                   const QStringList& extensions)
{
    QString file = resolveReference(reference, from.file);
    if (file.isEmpty())
        from.fail(ReferenceMessages::tr("the %1 \"%2\" is not a local file").arg(kind, reference));
    const QFileInfo info(file);
    if (!extensions.contains(info.suffix(), Qt::CaseInsensitive))
        from.fail(ReferenceMessages::tr("the %1 \"%2\" should end in .%3")
                      .arg(kind, reference, extensions.join(ReferenceMessages::tr(" or ."))));
    if (!info.exists())
        from.fail(ReferenceMessages::tr("the %1 \"%2\" is missing; there is no %3")
                      .arg(kind, reference, QDir::toNativeSeparators(file)));
    if (!info.isFile())
        from.fail(
            ReferenceMessages::tr("the %1 \"%2\" is not a regular file").arg(kind, reference));
    return file;
}

} // namespace carom
