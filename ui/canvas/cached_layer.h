#pragma once

#include "core/drawing/viewport.h"
#include "ui/render/theme.h"

#include <QFutureWatcher>
#include <QImage>

#include <atomic>

namespace carom {

/// Pictures of something that is slow to paint, made on another thread. Until a new one is ready,
/// those at hand are moved and scaled into place, so no frame waits for it.
class CachedLayer : public QObject {
    Q_OBJECT

public:
    /// Both functions run on the other thread, so they hold a snapshot of what they show.
    struct Content {
        std::function<void(const Viewport&, const Theme&, QImage&, const std::atomic_bool& stop)>
            paint;
        std::function<Viewport(const Viewport&)> fit;
    };

    explicit CachedLayer(std::function<Content()> snapshot);
    ~CachedLayer() override;

    /// The pictures are out of date, but better than nothing.
    void invalidate() { ++m_revision; }
    /// They are of something else.
    void clear();

    /// Paints the best that it has, and starts on better if need be. `busy` puts off the work
    /// that can wait. Returns whether what it painted was exact.
    bool paint(const Viewport& viewport, const Theme& theme, double opacity, bool busy,
               QImage& frame);

signals:
    void improved();

private:
    struct Picture {
        QImage image;
        Viewport viewport;
        Theme theme;
        quint64 revision = 0;
    };

    bool suits(const Viewport& viewport, const Theme& theme, double ratio, double margin) const;
    void start(const Viewport& viewport, const Theme& theme, double ratio, Picture& target);
    void collect();

    std::function<Content()> m_snapshot;
    quint64 m_revision = 1;
    Picture m_closeUp;
    Picture m_overview; // of everything, for what the close-up leaves out
    QFutureWatcher<Picture> m_job;
    Picture* m_jobTarget = nullptr;
    std::atomic_bool m_stopping = false;
};

} // namespace carom
