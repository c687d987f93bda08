#pragma once

#include <QString>

namespace carom {

/// Counted from 1, in characters. Line 0 stands for no place in particular.
struct TextPlace {
    quint32 line = 0;
    quint32 column = 0;
};

/// Why a file could not be read or written.
struct FileError {
    QString file;
    TextPlace place;
    QString cause;

    /// As compilers put it: `file:line:column: cause`.
    QString message() const
    {
        QString where = file;
        if (place.line > 0)
            where += u':' + QString::number(place.line);
        if (place.column > 0)
            where += u':' + QString::number(place.column);
        return where + ": " + cause;
    }
};

} // namespace carom
