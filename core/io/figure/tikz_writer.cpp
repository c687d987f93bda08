#include "core/io/figure/tikz_writer.h"

#include "core/io/figure/markup.h"
#include "core/io/figure/tex_text.h"

#include <QMap>

namespace carom {
namespace {

QByteArray centimetres(double pixels)
{
    return decimal(pixels / (10 * pixelsPerMm), 3);
}

QByteArray texPoints(double pixels)
{
    return decimal(pixels * 72.27 / pixelsPerInch) + "pt";
}

class TikzWriter {
public:
    TikzWriter(const Sheet& sheet, QString& missing) : m_sheet(sheet), m_missing(missing) {}

    /// The body comes first, since it decides which colours and styles there are.
    QByteArray picture()
    {
        const QByteArray all = "(0,0) rectangle " + coordinate({m_sheet.size.x(), 0}) + ";\n";
        m_out = "\\useasboundingbox " + all;
        if (!m_sheet.transparent)
            m_out += "\\fill[" + color(Ink::Paper) + "] " + all;
        namePoints();
        m_out += "\\begin{scope}\n\\clip " + coordinate({0, m_sheet.pictureSize.y()}) +
                 " rectangle " + coordinate({m_sheet.size.x(), 0}) + ";\n";
        for (const Sheet::Part& part : m_sheet.parts)
            group(part);
        m_out += "\\end{scope}\n";
        for (const Sheet::Part& part : m_sheet.captions)
            group(part);

        QByteArray head = "\\begin{tikzpicture}[line cap=round, line join=round, even odd rule";
        for (auto style = m_styles.cbegin(); style != m_styles.cend(); ++style)
            head += ",\n  " + style.key() + "/.style={" + style.value() + '}';
        head += "]\n";
        for (auto ink = m_colors.cbegin(); ink != m_colors.cend(); ++ink)
            head += "\\definecolor{" + ink.key() + "}{HTML}{" + ink.value() + "}\n";
        return head + m_out + "\\end{tikzpicture}%\n";
    }

private:
    /// In centimetres from the bottom left, since TeX cannot hold a scene's own numbers.
    QByteArray coordinate(const Vec2& at) const
    {
        return '(' + centimetres(at.x()) + ',' + centimetres(m_sheet.size.y() - at.y()) + ')';
    }

    QByteArray place(const Vec2& at) const
    {
        const QByteArray numbers = coordinate(at);
        return m_pointNames.value(numbers, numbers);
    }

    void namePoints()
    {
        MarkupNames names;
        for (const Sheet::NamedPoint& point : m_sheet.namedPoints) {
            const QByteArray name = '(' + names.nameFor(point.name) + ')';
            m_out += "\\coordinate " + name + " at " + place(point.at) + ";\n";
            if (!m_pointNames.contains(coordinate(point.at)))
                m_pointNames.insert(coordinate(point.at), name);
        }
    }

    QByteArray color(Ink ink)
    {
        constexpr std::array others{"paper", "grid", "major-grid", "axis", "accent", "halo"};
        const auto index = std::size_t(ink);
        QByteArray name =
            QByteArray("carom-") +
            (index < inkNames.size() ? inkNames[index] : others[index - inkNames.size()]);
        m_colors.insert(name, hexColor(m_sheet.shade(ink)).toUpper());
        return name;
    }

    /// Styles that play one role but differ are numbered.
    QByteArray styleNamed(const QByteArray& role, const QByteArray& definition)
    {
        QByteArray& name = m_styleNames[{role, definition}];
        if (name.isEmpty()) {
            name = "carom " + role;
            for (int number = 2; m_styles.contains(name); ++number)
                name = "carom " + role + ' ' + QByteArray::number(number);
            m_styles.insert(name, definition);
        }
        return name;
    }

    QByteArray styleOf(const Drawing::Mark& mark)
    {
        const Style& style = mark.style;
        const bool filled = mark.form != Drawing::Form::Path && style.fill > 0;
        QByteArrayList keys;
        if (style.width > 0) {
            keys << "draw"
                 << "line width=" + texPoints(style.width);
            if (style.opacity < 1)
                keys << "draw opacity=" + decimal(style.opacity);
            if (const DashPattern pattern = dashPatternOf(style); style.dash != Dash::Solid)
                keys << "dash pattern=on " + texPoints(pattern.dash) + " off " +
                            texPoints(pattern.gap);
        }
        if (filled)
            keys << "fill";
        if (filled && style.fill < 1)
            keys << "fill opacity=" + decimal(style.fill);
        constexpr std::array<const char*, layerCount> roles{"grid",    "halo",  "trail", "guide",
                                                            "outline", "arrow", "mark",  "handle"};
        const char* role = style.width == 0             ? (style.fill < 1 ? "tint" : "solid")
                           : filled                     ? "disc"
                           : style.dash == Dash::Solid  ? roles[std::size_t(style.layer)]
                           : style.dash == Dash::Dashed ? "dashed"
                                                        : "dotted";
        return styleNamed(role, keys.join(", "));
    }

    void group(const Sheet::Part& part)
    {
        m_out += "% " + m_partNames.nameFor(part.name) + '\n';
        forEachRun(part.marks, [this](std::span<const Drawing::Mark> run) { path(run); });
        for (const TextLine& line : part.lines)
            node(line);
    }

    void path(std::span<const Drawing::Mark> run)
    {
        const Drawing::Mark& mark = run.front();
        const QByteArray begin = "\\path[" + color(mark.style.ink) + ", " + styleOf(mark) + ']';
        m_out += begin;
        if (mark.form == Drawing::Form::Disc) {
            m_out += ' ' + place(m_sheet.points[mark.first]) +
                     " circle[radius=" + centimetres(mark.radius) + "];\n";
            return;
        }
        int written = 0;
        forEachOutline(m_sheet, run, [&](std::span<const Vec2> points, bool closed) {
            for (std::size_t i = 0; i < points.size(); ++i) {
                if (written++ % 6 == 0 && written > 1)
                    m_out += "\n ";
                m_out += (i == 0 ? " " : " -- ") + place(points[i]);
            }
            if (closed)
                m_out += " -- cycle";
        });
        m_out += ";\n";
    }

    void node(const TextLine& line)
    {
        constexpr std::array roles{"note", "symbol", "value", "name", "tick"};
        const Typeface& face = typefaces[std::size_t(line.style)];
        // Scaled from a size that every font has.
        const QByteArray style =
            styleNamed(roles[std::size_t(line.style)],
                       "inner sep=0pt, scale=" + decimal(face.pixels * 7.227 / pixelsPerInch) +
                           ", font=\\sffamily" + (face.italic ? "\\slshape" : "") +
                           "\\fontsize{10}{12}\\selectfont");
        const Ink ink = line.terms.front().ink;
        m_out += "\\node[" + color(ink) + ", " + style +
                 (line.centred ? ", anchor=base] at " : ", anchor=base west] at ") +
                 coordinate(line.at) + " {";
        for (const Term& term : line.terms) {
            // A term may begin with a space, which here is nothing to keep from collapsing.
            const bool spaced = term.text.startsWith(u' ') && &term != &line.terms.front();
            const QByteArray text = texText(term.text.mid(spaced), m_missing);
            m_out += spaced ? " " : "";
            m_out += term.ink == ink ? text : "\\textcolor{" + color(term.ink) + "}{" + text + '}';
        }
        m_out += "};\n";
    }

    const Sheet& m_sheet;
    QString& m_missing;
    QByteArray m_out;
    MarkupNames m_partNames;
    QHash<QByteArray, QByteArray> m_pointNames; // by their numbers
    QMap<QByteArray, QByteArray> m_colors;
    QMap<QByteArray, QByteArray> m_styles;
    QMap<std::pair<QByteArray, QByteArray>, QByteArray> m_styleNames; // by role and definition
};

} // namespace

QByteArray tikzOf(const Sheet& sheet, bool pictureOnly, QString& missing)
{
    QString ignored;
    const QByteArray title = "% " + texText(sheet.title.left(200), ignored) + '\n';
    const QByteArray picture = TikzWriter(sheet, missing).picture();
    if (pictureOnly)
        return title + "% Needs \\usepackage{tikz}.\n" + picture;
    return title + "\\documentclass{article}\n\\usepackage[margin=0pt, paperwidth=" +
           centimetres(sheet.size.x()) + "cm, paperheight=" + centimetres(sheet.size.y()) +
           "cm]{geometry}\n\\usepackage{tikz}\n\\pagestyle{empty}\n\\begin{document}\n"
           "\\noindent\n" +
           picture + "\\end{document}\n";
}

} // namespace carom
