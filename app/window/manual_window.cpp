#include "app/window/manual_window.h"

#include <QAction>
#include <QImage>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace carom {
namespace {

constexpr int pageWidth = 860;

QString anchorOfHeading(const QString& heading)
{
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace

void ManualWindow::showPage(QWidget& window, const QString& page)
{
    auto* manual = window.findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(window);
    manual->show();
    manual->activateWindow();
    manual->setSource("qrc:/docs/" + page);
}

ManualWindow::ManualWindow(QWidget& window) : QTextBrowser(&window)
{
    setWindowFlag(Qt::Dialog);
    setWindowTitle(tr("Manual"));
    setAccessibleName(windowTitle());
    setFrameShape(NoFrame);
    setOpenExternalLinks(true);
    resize(QSize(pageWidth + 80, 900).boundedTo(0.9 * screen()->availableSize()));
    addAction(tr("Back"), QKeySequence::Back, this, &QTextBrowser::backward);
    addAction(tr("Forward"), QKeySequence::Forward, this, &QTextBrowser::forward);
    addAction(tr("Copy"), this, &QTextBrowser::copy);
    addAction(tr("Close"), QKeySequence::Cancel, this, &QWidget::close);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

QVariant ManualWindow::loadResource(int type, const QUrl& name)
{
    QVariant resource = QTextBrowser::loadResource(type, name);
    QImage image = QImage::fromData(type == QTextDocument::ImageResource ? resource.toByteArray()
                                                                         : QByteArray());
    if (image.width() <= pageWidth)
        return resource;
    image = image.scaledToWidth(int(pageWidth * devicePixelRatio()), Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatio());
    return image;
}

void ManualWindow::doSetSource(const QUrl& url, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(url, type);
    loosen();
    // Qt's Markdown gives headings no anchors.
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            anchorOfHeading(block.text()) == url.fragment()) {
            verticalScrollBar()->setValue(verticalScrollBar()->maximum());
            setTextCursor(QTextCursor(block));
            break;
        }
    }
}

/// Qt sets Markdown with no air round headings and in tables.
void ManualWindow::loosen()
{
    document()->setDocumentMargin(24);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(22);
            format.setBottomMargin(8);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (const auto frames = document()->rootFrame()->childFrames(); QTextFrame * frame : frames) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette().mid());
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace carom
