#include "app/window/appearance.h"

#include "ui/render/icons.h"
#include "ui/render/theme.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStandardPaths>
#include <QStyleOption>
#include <QTranslator>

namespace carom {
namespace {

/// Fusion, with icons that suit Carom's own.
class CaromStyle : public QProxyStyle {
public:
    CaromStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, answer);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override
    {
        if (icon == SP_MessageBoxWarning || icon == SP_MessageBoxQuestion)
            return themedIcon(icon == SP_MessageBoxWarning ? "warning" : "carom");
        return QProxyStyle::standardIcon(icon, option, widget);
    }

    /// Fusion outlines a box in a darker shade of the window, which on a dark one cannot be seen.

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || !(option->state & State_Enabled) ||
            option->palette.window().color().lightness() > 128)
            return;
        painter->save();
        painter->setPen(option->palette.placeholderText().color());
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

void applyColorScheme(ColorScheme scheme)
{
    // An empty palette gives way to the system's.
    QApplication::setPalette(
        scheme == ColorScheme::System ? QPalette() : Theme(scheme == ColorScheme::Dark).palette());
    QPalette additions = scheme == ColorScheme::System ? QPalette() : QApplication::palette();
    additions.setColor(QPalette::PlaceholderText, Theme(QApplication::palette()).color(Ink::Grey));
    QApplication::setPalette(additions);
}

} // namespace

void setUpLanguage()
{
    const auto install = [](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        return translator->load(QLocale(), catalogue, "_", folder) &&
               QApplication::installTranslator(translator);
    };
    // Qt's own buttons and dialogs follow only where Carom can, or the window would be half and
    // half.
    if (std::ranges::any_of(QStandardPaths::locateAll(QStandardPaths::GenericDataLocation,
                                                      "carom/translations",
                                                      QStandardPaths::LocateDirectory),
                            [&](const QString& folder) { return install("carom", folder); }))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

void setUpAppearance()
{
    QApplication::setDesktopFileName("org.carom.Carom");
    QApplication::setApplicationDisplayName("Carom");
    QApplication::setWindowIcon(themedIcon("carom"));
    // The one style that follows a palette on every platform.
    QApplication::setStyle(new CaromStyle);
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    QApplication::setFont(font);
    applyColorScheme(colorScheme());
}

ColorScheme colorScheme()
{
    return ColorScheme(
        std::clamp(QSettings().value("colorScheme").toInt(), 0, int(ColorScheme::Dark)));
}

void setColorScheme(ColorScheme scheme)
{
    QSettings().setValue("colorScheme", int(scheme));
    applyColorScheme(scheme);
}

} // namespace carom
