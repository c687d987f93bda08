#include "app/window/export_dialog.h"

#include "app/window/files/export_file.h"
#include "app/window/main_window.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/playback_marks.h"
#include "ui/panels/figure_preview.h"
#include "ui/panels/working_panel.h"
#include "ui/render/figure_export.h"
#include "ui/render/sheet_painter.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItemModel>

namespace carom {
namespace {

enum Crop { ToContent, ToView, ToSelection };

bool isOn(const QCheckBox* box)
{
    return box->isEnabled() && box->isChecked();
}

} // namespace

ExportDialog& ExportDialog::of(MainWindow& window)
{
    auto* dialog = window.findChild<ExportDialog*>();
    return dialog ? *dialog : *new ExportDialog(window);
}

ExportDialog::ExportDialog(MainWindow& window) : QDialog(&window), m_window(window)
{
    setWindowTitle(tr("Export Figure"));
    m_preview = new FigurePreview(this);
    m_preview->setAccessibleName(tr("Preview"));
    QFormLayout* form = makeForm();
    m_status = new QLabel;
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setAccessibleName(tr("Status"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    connect(buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, &ExportDialog::copyFigure);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::chooseAndSave);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(14);
    layout->addWidget(m_preview, 0, 0);
    layout->addLayout(form, 0, 1);
    layout->addWidget(m_status, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);
    m_export->setDefault(true);
    resize(sizeHint().boundedTo(window.size()));

    m_pause.setSingleShot(true);
    m_pause.setInterval(30);
    connect(&m_pause, &QTimer::timeout, this, &ExportDialog::refresh);
    connect(m_unit, &QComboBox::currentIndexChanged, this, &ExportDialog::changeUnit);
    // A level may be read again, or its checks may end, while the dialog is open.
    const auto follow = [this] {
        if (isVisible() && !m_window.checker().isRunning())
            m_pause.start();
    };
    connect(&window.document(), &Document::edited, this, follow);
    connect(&window.checker(), &Checker::changed, this, follow);
    connect(this, &QDialog::finished, this, [this] { m_preview->setSheet({}); });
}

QFormLayout* ExportDialog::makeForm()
{
    auto* form = new QFormLayout;
    form->setVerticalSpacing(8);
    const auto changed = [this] { m_pause.start(); };
    const auto choice = [&](const QString& name, const QStringList& items) {
        auto* box = new QComboBox;
        box->setAccessibleName(name);
        box->addItems(items);
        connect(box, &QComboBox::currentIndexChanged, this, changed);
        return box;
    };
    const auto flag = [&](const QString& label, const QString& text) {
        auto* box = new QCheckBox(text);
        form->addRow(label, box);
        connect(box, &QCheckBox::toggled, this, changed);
        return box;
    };
    const auto gap = [form] { form->addItem(new QSpacerItem(0, 8)); };

    m_format = choice(tr("Format"), {"SVG", "PDF", "PNG", "TikZ"});
    form->addRow(tr("&Format"), m_format);
    m_animate = flag({}, tr("A&nimate the ball"));
    m_pictureOnly = flag({}, tr("&Picture only, no document"));
    gap();

    m_crop = choice(tr("Crop"), {tr("Content"), tr("View"), tr("Selection")});
    form->addRow(tr("Cr&op to"), m_crop);
    m_width = new QDoubleSpinBox;
    m_width->setAccessibleName(tr("Width"));
    m_width->setDecimals(1);
    m_width->setRange(1, 99'999);
    m_width->setSingleStep(10);
    m_width->setValue(FigureWidth().amount);
    connect(m_width, &QDoubleSpinBox::valueChanged, this, changed);
    m_unit = choice(tr("Unit"), {tr("mm"), tr("px")});
    auto* widthRow = new QHBoxLayout;
    widthRow->setSpacing(6);
    widthRow->addWidget(m_width, 1);
    widthRow->addWidget(m_unit);
    auto* widthLabel = new QLabel(tr("&Width"));
    widthLabel->setBuddy(m_width);
    form->addRow(widthLabel, widthRow);
    m_dpi = new QSpinBox;
    m_dpi->setAccessibleName(tr("Resolution"));
    m_dpi->setRange(24, 2400);
    m_dpi->setSingleStep(24);
    m_dpi->setSuffix(tr(" dpi"));
    m_dpi->setValue(int(ExportOptions().resolution()));
    connect(m_dpi, &QSpinBox::valueChanged, this, changed);
    form->addRow(tr("&Resolution"), m_dpi);
    gap();

    m_theme = choice(tr("Theme"), {tr("Light"), tr("Dark"), tr("Print, in greys")});
    form->addRow(tr("&Theme"), m_theme);
    m_transparent = flag({}, tr("Transparent &background"));
    gap();

    m_notes = flag(tr("Include"), tr("Note&s"));
    m_notes->setChecked(true);
    m_grid = flag({}, tr("&Grid"));
    m_axes = flag({}, tr("&Axes"));
    m_legend = flag({}, tr("&Legend"));
    m_working = flag({}, tr("Wor&king"));
    m_findings = flag({}, tr("F&indings and reach"));
    m_findings->setToolTip(tr("What the Problems panel has found. Show that panel first."));
    return form;
}

void ExportDialog::start()
{
    m_window.playback().setPlaying(false);
    m_format->setFocus();
    open();
    refresh();
}

/// Offers only the choices that mean something for this scene and format.
void ExportDialog::followWindow()
{
    const bool anySelected = !m_window.document().selection().empty();
    static_cast<QStandardItemModel*>(m_crop->model())->item(ToSelection)->setEnabled(anySelected);
    if (!anySelected && m_crop->currentIndex() == ToSelection)
        m_crop->setCurrentIndex(ToContent);
    m_working->setEnabled(m_window.working().subject().has_value());
    m_findings->setEnabled(m_window.checker().isCurrent());
    m_animate->setEnabled(format() == FigureFormat::Svg && m_window.playback().ball());
    m_pictureOnly->setEnabled(format() == FigureFormat::Tikz);
    m_dpi->setEnabled(format() == FigureFormat::Png || m_unit->currentIndex() == 1);
}

/// The figure keeps its size.
void ExportDialog::changeUnit()
{
    const bool toPixels = m_unit->currentIndex() == 1;
    const double dotsPerMm = m_dpi->value() / 25.4;
    const double amount = m_width->value() * (toPixels ? dotsPerMm : 1 / dotsPerMm);
    m_width->setDecimals(toPixels ? 0 : 1);
    m_width->setValue(amount);
}

FigureFormat ExportDialog::format() const
{
    return FigureFormat(m_format->currentIndex());
}

ExportOptions ExportDialog::options() const
{
    ExportOptions options;
    options.width = FigureWidth{m_width->value(), m_unit->currentIndex() == 1};
    options.dpi = m_dpi->value();
    options.palette = Palette(m_theme->currentIndex());
    options.transparent = isOn(m_transparent);
    if (m_crop->currentIndex() == ToView)
        options.view = m_window.canvas().view().visible();
    if (m_crop->currentIndex() == ToSelection)
        options.selection = m_window.document().selection();
    options.notes = isOn(m_notes);
    options.grid = isOn(m_grid);
    options.axes = isOn(m_axes);
    options.legend = isOn(m_legend);
    if (isOn(m_working))
        options.working = m_window.working().subject();
    if (isOn(m_findings))
        options.checks = m_window.checker().result();
    options.overlay = stillOverlays(m_window.document().settled(), m_window.playback());
    options.ball = m_window.playback().ball();
    options.bounce = options.ball ? m_window.playback().bounce() : 0;
    options.animate = isOn(m_animate);
    options.pictureOnly = isOn(m_pictureOnly);
    options.fallbackTitle = QFileInfo(m_window.files().sourcePath()).completeBaseName();
    if (options.fallbackTitle.isEmpty())
        options.fallbackTitle = tr("Figure");
    return options;
}

void ExportDialog::refresh()
{
    if (isLongTaskRunning()) {
        m_pause.start();
        return;
    }
    followWindow();
    m_pause.stop();
    const ExportOptions chosen = options();
    const auto compose = [scene = m_window.document().settled(), chosen,
                          wanted = format()](const ProgressReport& /*progress*/) {
        return sheetFor(scene, chosen, wanted);
    };
    auto composed = resultOfLongTask(tr("Laying out the figure…"), compose, Cancelling::Abandons);
    if (!composed) {
        reject();
        return;
    }
    auto& sheet = *composed;
    m_export->setEnabled(bool(sheet));
    if (!sheet) {
        m_status->setText(tr("⚠ This cannot be exported: %1.").arg(sheet.error()));
        m_preview->setSheet({});
        return;
    }
    const Vec2 mm = sheet->size / pixelsPerMm;
    QStringList facts{tr("%1 × %2 mm").arg(qRound(mm.x())).arg(qRound(mm.y()))};
    if (const QSize pixels = imageSizeOf(*sheet, chosen.resolution() / pixelsPerInch);
        m_dpi->isEnabled())
        facts << tr("%1 × %2 px").arg(pixels.width()).arg(pixels.height());
    if (sheet->motion)
        facts << tr("plays for %1 s").arg(sheet->motion->duration, 0, 'f', 1);
    if (format() == FigureFormat::Tikz)
        facts << tr("LaTeX will set the text in its own font");
    m_status->setText(facts.join("  ·  "));
    m_preview->setSheet(std::move(*sheet));
}

void ExportDialog::chooseAndSave()
{
    if (m_pause.isActive())
        refresh();
    if (!isVisible() || !m_export->isEnabled())
        return;
    const auto write = [scene = m_window.document().settled(), chosen = options()](
                           const QString& path,
                           const ProgressReport& progress) -> Result<QString, FileError> {
        const auto saved = saveFigure(scene, {}, chosen, path, progress);
        if (!saved)
            return saved.error();
        const QString name = QFileInfo(path).fileName();
        return saved->warnings.isEmpty()
                   ? tr("Exported %1.").arg(name)
                   : tr("⚠ Exported %1: %2").arg(name, saved->warnings.join("; "));
    };
    if (exportFile(m_window, windowTitle(),
                   {{m_format->currentText(), figureExtensions[std::size_t(format())]}}, {}, write))
        accept();
}

void ExportDialog::copyFigure()
{
    followWindow();
    ExportOptions chosen = options();
    chosen.animate = chosen.pictureOnly = false;
    const auto draw =
        [scene = m_window.document().settled(), chosen](
            const ProgressReport& /*progress*/) -> Result<std::pair<QByteArray, QImage>, QString> {
        const auto sheet = sheetFor(scene, chosen, FigureFormat::Png);
        if (!sheet)
            return sheet.error();
        return std::pair(encodeFigure(*sheet, chosen, FigureFormat::Svg).bytes,
                         imageOf(*sheet, chosen.resolution() / pixelsPerInch));
    };
    const auto drawn = resultOfLongTask(tr("Copying the figure…"), draw, Cancelling::Abandons);
    if (!drawn)
        return;
    if (!*drawn) {
        m_window.explainRefusal(tr("Nothing was copied: %1.").arg(drawn->error()));
        return;
    }
    auto* data = new QMimeData;
    data->setData("image/svg+xml", (*drawn)->first);
    data->setImageData((*drawn)->second);
    QApplication::clipboard()->setMimeData(data);
    accept();
    m_window.tell(tr("Copied the figure as SVG and as an image."));
}

} // namespace carom
