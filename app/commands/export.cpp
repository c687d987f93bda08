#include "app/commands/command.h"
#include "app/commands/option_values.h"
#include "app/commands/terminal.h"
#include "core/checks/file_checks.h"
#include "core/geometry/tolerance.h"
#include "core/io/json/json_writer.h"
#include "ui/render/figure_export.h"

#include <QFileInfo>

namespace carom {
namespace {

/// Reads the command line into the options, and keeps the first thing that is wrong with it.
class ExportRequest {
public:
    explicit ExportRequest(const Invocation& invocation)
        : m_invocation(invocation), m_given(invocation.options), m_scene(invocation.scene)
    {
        readFindings();
        readLook();
        readCrop();
        readContent();
    }

    const Scene& scene() const { return m_scene; }
    const ExportOptions& options() const { return m_options; }
    const QString& error() const { return m_error; }

private:
    void refuse(const QString& reason)
    {
        if (m_error.isEmpty())
            m_error = reason;
    }

    double number(const QString& option, const QString& text)
    {
        const auto value = numberIn(text, -largestNumber);
        if (!value)
            refuse(Command::tr("--%1: \"%2\" is not a usable number").arg(option, text));
        return value.value_or(0);
    }

    std::optional<Key> object(const QString& id)
    {
        const auto key = m_scene.find(id.toStdString());
        if (!key)
            refuse(Command::tr("%1: no object has the id \"%2\"").arg(m_invocation.file, id));
        return key;
    }

    /// The scene becomes the one that was checked, since the settings file may choose its solids.
    void readFindings()
    {
        if (!m_given.isSet("findings")) {
            if (m_given.isSet("radius") || m_given.isSet("sealed"))
                refuse(Command::tr("--radius and --sealed go with --findings"));
            return;
        }
        CheckRequest request{.files = {m_invocation.file},
                             .overrides = {.solid = m_given.values("solid")},
                             .level = m_given.value("level"),
                             .wantsClearance = true};
        if (m_given.isSet("sealed"))
            request.overrides.sealed = true;
        refuse(readPositive(m_given, "radius", request.overrides.radius).value_or(QString()));
        if (!m_error.isEmpty())
            return;
        Activity activity(Command::tr("Checking %1").arg(m_invocation.file));
        request.progress = activity.reporter();
        checkFiles(request, [this](const CheckedFile& checked) {
            if (checked.error) {
                refuse(checked.error->message());
                return;
            }
            if (!checked.result.radius)
                warn(Command::tr("%1: some checks and the reachable region need --radius")
                         .arg(checked.file));
            m_scene = checked.scene;
            m_options.checks = std::make_shared<CheckResult>(checked.result);
        });
    }

    void readLook()
    {
        if (m_given.isSet("width")) {
            if (const auto width = parseFigureWidth(m_given.value("width")))
                m_options.width = *width;
            else
                refuse("--width: " + width.error());
        }
        if (m_given.isSet("dpi"))
            m_options.dpi = number("dpi", m_given.value("dpi"));
        const QString theme = m_given.value("theme");
        const qsizetype palette = QStringList{"light", "dark", "print"}.indexOf(theme);
        if (palette >= 0)
            m_options.palette = Palette(palette);
        else if (theme != "transparent")
            refuse(
                Command::tr("--theme is light, dark, print or transparent, not \"%1\"").arg(theme));
        m_options.transparent = m_given.isSet("transparent") || theme == "transparent";
        m_options.pictureOnly = m_given.isSet("picture-only");
        m_options.fallbackTitle = QFileInfo(m_invocation.file).completeBaseName();
    }

    void readCrop()
    {
        for (const QStringList ids = m_given.values("select"); const QString& id : ids) {
            const auto key = object(id);
            if (key && m_scene.object(*key).hidden)
                refuse(Command::tr("--select: \"%1\" is hidden").arg(id));
            m_options.selection.push_back(key.value_or(0));
        }
        if (!m_given.isSet("view"))
            return;
        if (m_given.isSet("select"))
            refuse(Command::tr("--view and --select each set the crop; give one of them"));
        const QStringList parts = m_given.value("view").split(u',');
        if (parts.size() != 4) {
            refuse(Command::tr("--view takes two opposite corners, such as -5,0,5,8"));
            return;
        }
        m_options.view = Box(Vec2(number("view", parts[0]), number("view", parts[1])))
                             .extend(Vec2(number("view", parts[2]), number("view", parts[3])));
    }

    void readContent()
    {
        m_options.notes = !m_given.isSet("no-notes");
        m_options.grid = m_given.isSet("grid");
        m_options.axes = m_given.isSet("axes");
        m_options.legend = m_given.isSet("legend");
        m_options.animate = m_given.isSet("animate");
        m_options.speed = number("speed", m_given.value("speed"));
        if (m_options.animate || m_given.isSet("ball")) {
            if (const auto ball = chosenBall(m_invocation))
                m_options.ball = *ball;
            else
                refuse(m_invocation.file + ": " + ball.error());
        }
        if (m_given.isSet("working-of")) {
            m_options.working = object(m_given.value("working-of"));
        } else if (m_given.isSet("working")) {
            m_options.working = lastResult(m_scene);
            if (!m_options.working)
                refuse(Command::tr("%1: there is no ball or construction to show the working of")
                           .arg(m_invocation.file));
        }
    }

    const Invocation& m_invocation;
    const QCommandLineParser& m_given;
    Scene m_scene;
    ExportOptions m_options;
    QString m_error;
};

int runExport(const Invocation& invocation)
{
    const QString path = invocation.options.value("output");
    if (path.isEmpty())
        return fail(
            Command::tr("export needs -o and the name of the figure, such as -o figure.svg"));
    const ExportRequest request(invocation);
    if (!request.error().isEmpty())
        return fail(request.error());

    Activity activity(Command::tr("Drawing %1").arg(path));
    const auto application = applicationForFonts();
    const auto saved =
        saveFigure(request.scene(), invocation.file, request.options(), path, activity.reporter());
    if (!saved)
        return fail(saved.error().message());
    for (const QString& warning : saved->warnings)
        warn(path + ": " + warning);
    if (invocation.json) {
        JsonWriter json(invocation.out);
        json.open('{').key("file").text(path.toStdString());
        json.key("millimetres").pair((saved->size / pixelsPerMm * 100).array().round() / 100);
        json.close().endLine();
    }
    return 0;
}

} // namespace

Command exportCommand()
{
    return {
        "export",
        Command::tr("Draw a figure as SVG, PDF, PNG or TikZ."),
        Command::tr("The figure is cropped to its content, and is at most 160 mm wide."),
        {{{"o", "output"}, Command::tr("The figure: a .svg, .pdf, .png or .tex file."), "OUT"},
         {"width", Command::tr("The exact width, such as 80mm or 1200px."), "WIDTH"},
         {"dpi", Command::tr("Pixels to the inch: 192, or 96 for a width in px."), "N"},
         {"theme", Command::tr("light, dark, or print, which is all greys."), "NAME", "light"},
         {"transparent", Command::tr("Leave out the background.")},
         {"view", Command::tr("Crop to the box between two corners."), "X,Y,X,Y"},
         {"select", Command::tr("Crop to this object. May be repeated."), "ID"},
         {"no-notes", Command::tr("Leave out the scene's notes.")},
         {"grid", Command::tr("Add the grid.")},
         {"axes", Command::tr("Add the axes and their numbers.")},
         {"legend", Command::tr("Add a legend.")},
         {"working", Command::tr("Add the formulas of the last result.")},
         {"working-of", Command::tr("Add the formulas of this object."), "ID"},
         {"findings", Command::tr("Add what 'carom check' finds, and the reachable region.")},
         {"radius", Command::tr("For --findings, the ball's radius."), "R"},
         {"sealed", Command::tr("For --findings, the ball must not get out.")},
         {"animate", Command::tr("In SVG, play the ball's trace.")},
         {"ball", Command::tr("The ball to show in full and play; by default the first."), "ID"},
         {"speed", Command::tr("Play this many times as fast."), "N", "1"},
         {"picture-only", Command::tr("In TikZ, write no document round the picture.")}},
        runExport};
}

} // namespace carom
