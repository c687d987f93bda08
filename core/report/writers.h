#pragma once

#include "core/report/report.h"

#include <QCoreApplication>
#include <QIODevice>

namespace carom::report {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

/// One file's section of a page. Pictures are drawn while `bytesLeft` lasts, and taken off it.
QByteArray htmlAbout(const CheckedFile& file, qsizetype& bytesLeft);
void writeHtml(std::span<const CheckedFile> files, const QByteArrayList& sections,
               QIODevice& device);
void writeSarif(std::span<const CheckedFile> files, QIODevice& device);
void writeJunit(std::span<const CheckedFile> files, QIODevice& device);

/// Such as "at (3, 4) and 12 more places".
QString whereIs(const Finding& finding);

} // namespace carom::report
