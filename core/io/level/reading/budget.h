#pragma once

#include "core/io/file_error.h"

#include <QCoreApplication>
#include <QLocale>

namespace carom {

/// Where a file says something, and so what an error about it names.
struct FilePlace {
    QString file;
    TextPlace place;

    /// Ends the import: readLevelSource() returns the error that this throws.
    [[noreturn]] void fail(const QString& cause) const { throw FileError{file, place, cause}; }
};

/// A limit or a cancellation, which ends the import even from a step that it could do without.
struct ImportHalted : FileError {};

/// Bounds what a small file may expand to. Spend before doing the work.
class Budget {
    Q_DECLARE_TR_FUNCTIONS(Budget)

public:
    /// `things` is a plural, such as "nodes".
    Budget(quint64 limit, QString things) : m_limit(limit), m_things(std::move(things)) {}

    quint64 spent() const { return m_spent; }
    void refund() { m_spent = 0; }

    /// Fails unless that much is left.
    void require(quint64 amount, const FilePlace& where) const
    {
        if (amount > m_limit - m_spent)
            refuse(where);
    }

    void spend(quint64 amount, const FilePlace& where)
    {
        require(amount, where);
        m_spent += amount;
    }

private:
    [[noreturn]] Q_NEVER_INLINE void refuse(const FilePlace& where) const
    {
        throw ImportHalted{{where.file, where.place,
                            tr("the level would expand past the limit of %1 %2")
                                .arg(QLocale(QLocale::English).toString(m_limit), m_things)}};
    }

    quint64 m_limit;
    quint64 m_spent = 0;
    QString m_things;
};

} // namespace carom
