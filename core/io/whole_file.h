#pragma once

#include <QSaveFile>

namespace carom {

/// On a disk that fills up, QSaveFile takes a write that got part of the way for a success, and
/// commits the stump. This one writes the rest, so that the system says what is wrong.
class WholeFile : public QSaveFile {
public:
    explicit WholeFile(const QString& path) : QSaveFile(path) {}

    bool begin() { return open(WriteOnly | Unbuffered); }
    /// Call before commit(). False if anything could not be written.
    bool drain()
    {
        const bool written = writeAll(m_waiting);
        m_waiting.resize(0);
        return written && error() == NoError;
    }

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        constexpr qint64 mostWaiting = 1 << 16;
        if (m_waiting.size() + size > mostWaiting)
            return drain() && writeAll({data, size}) ? size : -1;
        m_waiting.append(data, size);
        return size;
    }

private:
    bool writeAll(QByteArrayView bytes)
    {
        while (!bytes.isEmpty()) {
            const qint64 written = QSaveFile::writeData(bytes.data(), bytes.size());
            if (written <= 0)
                return false;
            bytes = bytes.sliced(written);
        }
        return true;
    }

    QByteArray m_waiting;
};

} // namespace carom
