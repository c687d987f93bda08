#pragma once

#include "core/checks/file_checks.h"

namespace carom {

/// Gathers checked files for a report in HTML, SARIF or JUnit XML, by the path's extension.
/// It keeps their findings and pictures, but not their levels.
class CheckReport {
public:
    /// Fails if the extension is unknown or the folder is missing.
    static Result<CheckReport, FileError> start(const QString& path);

    void add(const CheckedFile& checked);
    /// Replaces the file whole, or not at all.
    [[nodiscard]] std::optional<FileError> save() const;

private:
    enum class Format : std::uint8_t { Html, Sarif, Junit };

    CheckReport(QString path, Format format) : m_path(std::move(path)), m_format(format) {}

    QString m_path;
    Format m_format;
    std::vector<CheckedFile> m_files;
    QStringList m_inputs;
    QByteArrayList m_sections; // of a page
    qsizetype m_pictureBytesLeft = 8'000'000;
};

} // namespace carom
