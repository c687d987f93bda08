#include "core/report/report.h"

#include "core/io/save_file.h"
#include "core/model/explain/numbers.h"
#include "core/model/scene_level.h"
#include "core/report/writers.h"

#include <QDir>

namespace carom {

using report::Text;

QString report::whereIs(const Finding& finding)
{
    const QString at = formatPair(finding.at);
    if (finding.places.size() < 2)
        return Text::tr("at %1").arg(at);
    return Text::tr("at %1, the first of %2 places")
        .arg(at, QString::number(finding.places.size()));
}

Result<CheckReport, FileError> CheckReport::start(const QString& path)
{
    const QFileInfo file(path);
    const QString extension = file.suffix().toLower();
    if (!file.dir().exists())
        return FileError{path, {}, Text::tr("cannot be saved: its folder does not exist")};
    if (extension == "html" || extension == "htm")
        return CheckReport(path, Format::Html);
    if (extension == "sarif" || path.endsWith(".sarif.json", Qt::CaseInsensitive))
        return CheckReport(path, Format::Sarif);
    if (extension == "xml")
        return CheckReport(path, Format::Junit);
    return FileError{path, {}, Text::tr("a report's name ends in .html, .sarif or .xml")};
}

void CheckReport::add(const CheckedFile& checked)
{
    m_inputs << checked.file << checked.settingsPath << levelFilesOf(checked.scene);
    if (m_format == Format::Html) {
        // No file takes the room of all those after it.
        qsizetype share = m_pictureBytesLeft / 4;
        m_pictureBytesLeft -= share;
        m_sections << report::htmlAbout(checked, share);
        m_pictureBytesLeft += share;
    }
    CheckedFile& kept = m_files.emplace_back(checked);
    kept.scene = Scene();
    kept.result.level = nullptr;
    kept.result.clearance = nullptr;
}

std::optional<FileError> CheckReport::save() const
{
    // A Tiled tile set may be named NAME.xml.
    if (isAmongFiles(m_path, m_inputs))
        return FileError{
            m_path, {}, Text::tr("is one of the files that were checked; choose a new name")};
    return saveFile(m_path, [&](QIODevice& device) {
        if (m_format == Format::Html)
            report::writeHtml(m_files, m_sections, device);
        else if (m_format == Format::Sarif)
            report::writeSarif(m_files, device);
        else
            report::writeJunit(m_files, device);
    });
}

} // namespace carom
