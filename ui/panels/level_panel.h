#pragma once

#include "ui/document/level_watcher.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QListWidgetItem;
class QProgressBar;
class QPushButton;

namespace carom {

/// What was taken as solid in a level and why, with a tick box for each layer.
class LevelPanel : public QWidget {
    Q_OBJECT

public:
    LevelPanel(Document& document, LevelWatcher& watcher, QWidget* parent = nullptr);

    /// The selected level, or else the scene's first.
    std::optional<Key> level() const;
    void makeLevelEditable();

    QSize sizeHint() const override { return {290, 380}; }

signals:
    void anotherLevelShown();
    void refused(const QString& reason);

private:
    void refresh();
    void listLayers(const LevelSource& source, const LevelLink& link);
    void toggleLayer(const QListWidgetItem* toggled);
    void changeLink(const QString& name, const std::function<void(LevelLink&)>& change);

    Document& m_document;
    LevelWatcher& m_watcher;
    QComboBox* m_chooser;
    QListWidget* m_layers;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_automatic;
    QPushButton* m_makeEditable;
    QTimer m_progressTicker;
    LevelRef m_listed;
    LevelLink m_listedLink;
    QSet<QString> m_firstLayers;
};

} // namespace carom
