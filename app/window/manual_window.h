#pragma once

#include <QTextBrowser>

namespace carom {

/// The pages of docs/, which are inside the program.
class ManualWindow : public QTextBrowser {
    Q_OBJECT

public:
    /// Brings up the window's one, at that page.
    static void showPage(QWidget& window, const QString& page);

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;

private:
    explicit ManualWindow(QWidget& window);

    void loosen();
};

} // namespace carom
