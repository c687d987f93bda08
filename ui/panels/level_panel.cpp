#include "ui/panels/level_panel.h"

#include "core/model/edits/level_edits.h"
#include "ui/panels/two_line_delegate.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QTextDocument>

namespace carom {

LevelPanel::LevelPanel(Document& document, LevelWatcher& watcher, QWidget* parent)
    : QWidget(parent), m_document(document), m_watcher(watcher), m_chooser(new QComboBox),
      m_layers(new QListWidget), m_status(new QLabel), m_progress(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel"))), m_automatic(new QPushButton(tr("Automatic"))),
      m_makeEditable(new QPushButton(tr("Make Editable")))
{
    m_chooser->setAccessibleName(tr("Level to show"));
    m_chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_layers->setAccessibleName(tr("Layers"));
    m_layers->setFrameShape(QFrame::NoFrame);
    m_layers->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_layers->setItemDelegate(new TwoLineDelegate(m_layers));
    m_layers->setUniformItemSizes(true);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_automatic->setToolTip(tr("Let the names and properties in the file decide what is solid"));
    m_makeEditable->setToolTip(tr("Replace the link by a copy of its outline that you can change"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 2, 8, 6);
    grid->addWidget(m_chooser, 0, 0, 1, 2);
    grid->addWidget(m_layers, 1, 0, 1, 2);
    grid->addWidget(m_status, 2, 0, 1, 2);
    grid->addWidget(m_progress, 3, 0);
    grid->addWidget(m_cancel, 3, 1);
    grid->addWidget(m_automatic, 4, 0);
    grid->addWidget(m_makeEditable, 4, 1);

    connect(m_chooser, &QComboBox::textActivated, this, [this](const QString& name) {
        changeLink(tr("Choose Level"), [&name](LevelLink& link) { link.level = name; });
    });
    connect(m_layers, &QListWidget::itemChanged, this, &LevelPanel::toggleLayer);
    connect(m_automatic, &QPushButton::clicked, this, [this] {
        changeLink(tr("Choose Layers"), [](LevelLink& link) { link.solid.clear(); });
    });
    connect(m_makeEditable, &QPushButton::clicked, this, &LevelPanel::makeLevelEditable);
    connect(m_cancel, &QPushButton::clicked, &watcher, &LevelWatcher::cancel);
    // Queued, since the list may be in the middle of a click on a row that is then replaced.
    connect(&watcher, &LevelWatcher::stateChanged, this, &LevelPanel::refresh,
            Qt::QueuedConnection);
    connect(&document, &Document::selectionChanged, this, &LevelPanel::refresh,
            Qt::QueuedConnection);

    // A quick reading is over before the first tick, and never shows the bar.
    m_progressTicker.setInterval(150);
    connect(&m_progressTicker, &QTimer::timeout, this, [this] {
        m_progress->setValue(int(100 * m_watcher.progress()));
        m_progress->show();
        m_cancel->show();
    });
    refresh();
}

std::optional<Key> LevelPanel::level() const
{
    const QList<Key>& levels = m_document.settled().levels();
    if (const auto selected = m_document.onlySelected(); selected && levels.contains(*selected))
        return selected;
    return levels.isEmpty() ? std::nullopt : std::optional(levels.front());
}

void LevelPanel::makeLevelEditable()
{
    if (const auto key = level())
        m_document.edit(tr("Make Editable"), [key](const Scene& scene, Selection& /*selection*/) {
            return makeEditable(scene, *key);
        });
}

void LevelPanel::refresh()
{
    if (m_watcher.isReading()) {
        m_progressTicker.start();
    } else {
        m_progressTicker.stop();
        m_progress->hide();
        m_cancel->hide();
    }
    const std::optional<Key> key = level();
    setEnabled(key.has_value());
    if (!key) {
        m_listed.reset();
        m_layers->clear();
        m_chooser->hide();
        m_status->setText(tr("Open or drop a Tiled, LDtk, Godot or SVG file."));
        m_status->show();
        return;
    }

    const Scene& scene = m_document.settled();
    const LevelRef& shown = *scene.value(*key).as<LevelRef>();
    const LevelLink link = linkOf(scene.object(*key));
    if (shown != m_listed || link != m_listedLink)
        listLayers(shown->level().source, link);
    if (m_listed && m_listed->link().file == shown->link().file &&
        m_listed->level().source.level != shown->level().source.level)
        emit anotherLevelShown();
    m_listed = shown;
    m_listedLink = link;
    m_automatic->setEnabled(!link.solid.isEmpty());

    QString status = shown->level().walls.empty()
                         ? tr("Nothing here is known to be solid. Tick the layers that are.")
                         : QString();
    if (const QString problem = m_watcher.problem(*key); !problem.isEmpty())
        status = tr("⚠ Showing the last good level. %1").arg(problem);
    m_status->setText(status);
    m_status->setVisible(!status.isEmpty());
}

void LevelPanel::listLayers(const LevelSource& source, const LevelLink& link)
{
    m_chooser->clear();
    m_chooser->addItems(source.levels);
    m_chooser->setCurrentText(link.level.isEmpty() ? source.level : link.level);
    m_chooser->setVisible(source.levels.size() > 1);

    const int row = m_layers->currentRow();
    const int scrolled = m_layers->verticalScrollBar()->value();
    const QSignalBlocker quiet(m_layers);
    m_layers->clear();
    const auto addRow = [this](const QString& title, const QString& detail) {
        auto* item = new QListWidgetItem(title, m_layers);
        item->setData(TwoLineDelegate::detailRole, detail);
        item->setToolTip(Qt::convertFromPlainText(detail, Qt::WhiteSpaceNormal));
        return item;
    };
    // What the file makes solid comes first, and rows stay put while boxes are being ticked.
    std::vector<LevelSource::Layer> layers = source.layers;
    if (link.solid.isEmpty() || link.file != m_listedLink.file) {
        m_firstLayers.clear();
        for (const LevelSource::Layer& layer : layers)
            if (layer.solid)
                m_firstLayers.insert(layer.name);
    }
    std::ranges::stable_partition(layers, [this](const LevelSource::Layer& layer) {
        return m_firstLayers.contains(layer.name);
    });
    for (const LevelSource::Layer& layer : layers) {
        QListWidgetItem* item = addRow(
            layer.name,
            QString("%1 · %2, %3").arg(layer.reason, layer.type, QString::number(layer.items)));
        item->setCheckState(layer.solid || link.solid.contains(layer.name, Qt::CaseInsensitive)
                                ? Qt::Checked
                                : Qt::Unchecked);
    }
    for (const QString& skipped : source.unsupported)
        addRow(tr("⚠ Not supported"), skipped)->setFlags(Qt::ItemIsEnabled);
    m_layers->setCurrentRow(row, QItemSelectionModel::NoUpdate);
    m_layers->doItemsLayout();
    m_layers->verticalScrollBar()->setValue(scrolled);
}

void LevelPanel::toggleLayer(const QListWidgetItem* toggled)
{
    QStringList solid;
    for (int row = 0; row < m_layers->count(); ++row) {
        // Layers of one name are chosen together.
        const QListWidgetItem* item = m_layers->item(row);
        const bool namesake = item->text().compare(toggled->text(), Qt::CaseInsensitive) == 0;
        if ((namesake ? toggled : item)->checkState() == Qt::Checked &&
            !solid.contains(item->text()))
            solid << item->text();
    }
    if (solid.isEmpty()) {
        emit refused(tr("At least one layer has to be solid. Tick another first."));
        m_listed.reset();
        QTimer::singleShot(0, this, &LevelPanel::refresh);
        return;
    }
    changeLink(tr("Choose Layers"), [&solid](LevelLink& link) { link.solid = solid; });
}

void LevelPanel::changeLink(const QString& name, const std::function<void(LevelLink&)>& change)
{
    m_document.editObject(name, *level(), [&change](Object& object) {
        LevelLink link = linkOf(object);
        change(link);
        setLink(object, link);
    });
}

} // namespace carom
