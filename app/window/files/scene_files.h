#pragma once

#include "core/io/file_error.h"
#include "ui/document/document.h"

#include <QWidget>

namespace carom {

/// The file that a scene belongs to, as it was when last read or written.
struct Origin {
    QString path; // absolute; empty if there is none yet
    QByteArray fingerprint;
};

/// Of a file's contents. Empty if there is no such file.
QByteArray fingerprintOf(const QString& path);

/// Where the document comes from and goes to. No call here loses anyone's work without asking.
class SceneFiles : public QObject {
    Q_OBJECT

public:
    SceneFiles(Document& document, QWidget& window);

    const Origin& origin() const { return m_origin; }
    const QString& path() const { return m_origin.path; }
    /// The scene's file, or else that of the first level that it had, if that is on the disk.
    QString sourcePath() const;
    /// Its own file, and those of every level that it has had since it was opened.
    QStringList sources() const { return m_levelFiles + QStringList{path()}; }
    QString shownName() const;
    QString startingFolder() const;

    void startNew();
    void chooseAndOpen();
    /// A file that cannot be read is reported, and the open scene stays as it was.
    bool open(const QString& path);
    /// The same, with a choice of layers and level, but it only returns the error.
    Result<bool, FileError> tryOpen(const QString& path, const QStringList& solid = {},
                                    const QString& level = {});
    /// Takes the scene without asking.
    void adopt(Scene scene, const Origin& origin);
    /// Reads the scene's file again, as a step that can be undone.
    std::optional<FileError> reload();

    bool save();
    bool chooseAndSave();
    bool saveAs(const QString& path);

    /// Offers to save unsaved work. False if the person would rather go on with it.
    bool mayLetGo();

    static bool isBuiltIn(const QString& path);
    /// In the order of the menu.
    static QStringList examples();

signals:
    /// The scene and its file have just been made to agree, or it has another.
    void originChanged();

private:
    void noteLevels();
    void setOrigin(const Origin& origin);
    /// Asks, if another program has written the scene's file. False if it is not to be written now.
    bool mayOverwrite();

    Document& m_document;
    QWidget& m_window;
    Origin m_origin;
    QStringList m_levelFiles;
};

} // namespace carom
