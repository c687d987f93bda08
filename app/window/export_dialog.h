#pragma once

#include "core/io/figure/export_options.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace carom {

class FigurePreview;
class MainWindow;

/// Chooses how the window's scene becomes a figure, and shows the result as the choices change.
/// The window has one, so its choices last, and Copy as Figure follows them.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    static ExportDialog& of(MainWindow& window);

    /// Opens it on the scene as it is now.
    void start();
    /// Puts the figure on the clipboard as SVG and as an image.
    void copyFigure();

private:
    explicit ExportDialog(MainWindow& window);

    QFormLayout* makeForm();
    void followWindow();
    void changeUnit();
    void refresh();
    FigureFormat format() const;
    ExportOptions options() const;
    void chooseAndSave();

    MainWindow& m_window;
    FigurePreview* m_preview;
    QComboBox* m_format;
    QComboBox* m_crop;
    QDoubleSpinBox* m_width;
    QComboBox* m_unit;
    QSpinBox* m_dpi;
    QComboBox* m_theme;
    QCheckBox* m_transparent;
    QCheckBox* m_notes;
    QCheckBox* m_grid;
    QCheckBox* m_axes;
    QCheckBox* m_legend;
    QCheckBox* m_working;
    QCheckBox* m_findings;
    QCheckBox* m_animate;
    QCheckBox* m_pictureOnly;
    QLabel* m_status;
    QPushButton* m_export;
    QTimer m_pause; // after a change, so that a run of them is drawn once
};

} // namespace carom
