#pragma once

#include "core/drawing/viewport.h"
#include "ui/document/document.h"
#include "ui/render/theme.h"

#include <QFutureWatcher>
#include <QImage>

#include <atomic>

namespace carom {

/// Pictures of the bulk of a large scene, drawn on another thread. Until a new one is ready,
/// those at hand are moved and scaled into place, so no frame waits for a million walls.
class Backdrop : public QObject {
    Q_OBJECT

public:
    explicit Backdrop(const Document& document);
    ~Backdrop() override;

    /// Paints the best that it has, and starts on better if that is not exact.
    void paint(const Viewport& viewport, const Theme& theme, QImage& frame);
    /// Whether the last paint() was exact.
    bool isCurrent() const { return m_current; }

signals:
    void improved();

private:
    struct Picture {
        QImage image;
        Viewport viewport;
        Theme theme;
        quint64 revision = 0;
    };

    void noteChange(std::span<const Key> keys);
    void noteSelection();
    bool suits(const Picture& picture, const Viewport& viewport, const Theme& theme, double ratio,
               double margin) const;
    void start(const Viewport& viewport, const Theme& theme, double ratio, bool overview);
    void collect();
    void stop();

    const Document& m_document;
    Scene m_drawn; // as of m_revision, to tell what an edit took out of the backdrop
    quint64 m_revision = 1;
    bool m_marksSelection = false;
    bool m_current = true;
    Picture m_closeUp;
    Picture m_overview; // of the whole scene, for what the close-up leaves out
    QFutureWatcher<Picture> m_job;
    Picture* m_jobTarget = nullptr;
    std::atomic_bool m_stopping = false;
};

} // namespace carom
