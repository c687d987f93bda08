#pragma once

#include "app/window/long_task.h"
#include "core/io/file_error.h"
#include "ui/document/document.h"

#include <QWidget>

namespace carom {

/// Where the document comes from and goes to. No call here loses unsaved work without asking.
class SceneFiles : public QObject {
    Q_OBJECT

public:
    SceneFiles(Document& document, QWidget& window);

    /// Empty until the scene has a file of its own.
    const QString& path() const { return m_path; }

    void startNew();
    void chooseAndOpen();
    /// A file that cannot be read is reported, and the open scene stays as it was.
    bool open(const QString& path);
    void openFirstExample();
    /// Takes a scene that was just read from `path`, without asking.
    void adopt(Scene scene, const QString& path);

    bool save();
    bool chooseAndSave();
    bool saveAs(const QString& path);

    struct FileType {
        QString name;
        QString extension;
    };
    /// Asks where to write something made from the scene, and reports any failure.
    void exportFile(const QString& title, const QList<FileType>& types,
                    const std::function<std::optional<FileError>(const QString&,
                                                                 const ProgressReport&)>& write);

    /// Offers to save unsaved work. False if the person would rather go on with it.
    bool mayLetGo();

    static QStringList recentFiles();
    static void clearRecentFiles();
    /// In the order of the menu.
    static QStringList examples();

signals:
    void pathChanged(const QString& path);

private:
    void setPath(const QString& path);
    static void remember(const QString& path);
    void report(const QString& headline, const QString& details);
    QString shownName() const;
    QString startingFolder() const;

    Document& m_document;
    QWidget& m_window;
    QString m_path;
};

} // namespace carom
