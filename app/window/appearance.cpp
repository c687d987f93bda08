#include "app/window/appearance.h"

#include "ui/render/icons.h"
#include "ui/render/theme.h"

#include <QApplication>
#include <QSettings>

namespace carom {
namespace {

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

void setUpAppearance()
{
    QApplication::setApplicationDisplayName("Carom");
    QApplication::setWindowIcon(themedIcon("carom"));
    // The one style that follows a palette on every platform.
    QApplication::setStyle("Fusion");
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
