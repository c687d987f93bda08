#include "app/window/files/autosave.h"

#include "app/window/files/reading.h"
#include "app/window/messages.h"
#include "ui/panels/notice_bar.h"

#include <QtConcurrentRun>

namespace carom {
namespace {

constexpr qint64 shortestPause = 1000; // milliseconds

} // namespace

Autosave::Autosave(Document& document, SceneFiles& files, NoticeBar& notice)
    : QObject(&notice), m_document(document), m_files(files), m_notice(notice)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(shortestPause);
    connect(&m_pause, &QTimer::timeout, this, &Autosave::write);
    connect(&m_job, &QFutureWatcherBase::finished, this, &Autosave::finishWriting);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Autosave::noteChange);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Autosave::noteChange);
}

Autosave::~Autosave()
{
    m_stopping = true;
    m_job.waitForFinished();
}

bool Autosave::offerRecovery()
{
    m_offered.clear();
    m_offered = RecoveryCopy::abandoned();
    offerNext();
    return !m_offered.empty();
}

void Autosave::forget()
{
    m_stopping = true;
    m_pause.stop();
    m_outOfDate = false;
    // The disk may take a while to finish with a large one.
    backgroundPool().start(
        [writing = m_job.future(),
         copy = std::exchange(m_copy, std::make_shared<RecoveryCopy>())]() mutable {
            writing.waitForFinished();
            copy->remove();
        });
}

void Autosave::noteChange()
{
    if (m_document.history().isClean()) {
        forget();
        return;
    }
    m_outOfDate = true;
    // It is not put off by further edits, or steady work would never be copied.
    if (!m_pause.isActive() && !m_job.isRunning())
        m_pause.start();
}

void Autosave::write()
{
    m_outOfDate = false;
    m_stopping = false;
    m_clock.start();
    m_job.setFuture(QtConcurrent::run(
        &backgroundPool(), [this, copy = m_copy, scene = m_document.settled(),
                            label = RecoveryCopy::Label{m_files.origin(), m_files.shownName()}] {
            return copy->write(scene, label, [this](double /*part*/) { return !m_stopping; });
        }));
}

void Autosave::finishWriting()
{
    // A large scene is copied less often, to leave the disk and a core free most of the time.
    m_pause.setInterval(int(std::clamp<qint64>(5 * m_clock.elapsed(), shortestPause, 30'000)));
    if (m_outOfDate && !m_pause.isActive())
        m_pause.start();
    if (m_stopping)
        return;
    const std::optional<FileError> error = m_job.result();
    if (error && !m_warned)
        m_notice.ask(tr("Unsaved work would not survive a crash, so save it often. %1")
                         .arg(error->message()),
                     {{tr("Dismiss")}});
    m_warned = error.has_value();
}

void Autosave::offerNext()
{
    if (m_offered.empty()) {
        m_notice.hide();
        return;
    }
    const RecoveryCopy& copy = *m_offered.front();
    const auto pass = [this] {
        m_offered.erase(m_offered.begin());
        offerNext();
    };
    m_notice.ask(
        tr("Carom stopped with unsaved work on “%1”, last changed %2.")
            .arg(copy.label().name, QLocale().toString(copy.writtenAt(), QLocale::ShortFormat)),
        {{tr("Recover"), [this] { recover(); }},
         {tr("Discard"),
          [this, pass] {
              m_offered.front()->remove();
              pass();
          }},
         {tr("Later"), pass}});
}

void Autosave::recover()
{
    const std::shared_ptr<RecoveryCopy> copy = m_offered.front();
    auto read = readForWindow(*m_notice.window(), copy->scenePath());
    if (read && !read->scene)
        reportFailure(*m_notice.window(), tr("The work could not be recovered yet, and is kept."),
                      read->scene.error().message());
    if (!read || !read->scene || !m_files.mayLetGo()) {
        offerNext();
        return;
    }
    // Any others wait for the next start, or the menu.
    m_offered.clear();
    m_files.adopt(std::move(*read->scene), copy->label().origin);
    forget();
    m_copy = copy;
    m_document.history().resetClean();
}

} // namespace carom
