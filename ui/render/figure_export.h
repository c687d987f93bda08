#pragma once

#include "core/io/figure/sheet.h"
#include "core/io/file_error.h"

namespace carom {

/// Text is measured with real fonts, which Qt gives only to a graphical application. This makes one
/// that needs no display, for a program that has none yet.
std::unique_ptr<QCoreApplication> applicationForFonts();

/// The figure, or why it cannot be made in that format.
Result<Sheet, QString> sheetFor(const Scene& scene, const ExportOptions& options,
                                FigureFormat format);

struct EncodedFigure {
    QByteArray bytes; // empty if memory ran out
    QStringList warnings;
};

EncodedFigure encodeFigure(const Sheet& sheet, const ExportOptions& options, FigureFormat format);

struct SavedFigure {
    Vec2 size; // in the pixels of the layout
    QStringList warnings;
};

/// In the format of the path's extension. It replaces the file whole or not at all, and never
/// if that is `scenePath` or a file of one of the scene's levels.
Result<SavedFigure, FileError> saveFigure(const Scene& scene, const QString& scenePath,
                                          const ExportOptions& options, const QString& path,
                                          const std::function<bool(double)>& progress = {});

} // namespace carom
