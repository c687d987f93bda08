#include "core/io/figure/svg_writer.h"

#include "core/io/figure/markup.h"

namespace carom {
namespace {

QByteArray xmlText(const QString& text)
{
    return text.toHtmlEscaped().toUtf8();
}

class SvgWriter {
public:
    explicit SvgWriter(const Sheet& sheet) : m_sheet(sheet) {}

    QByteArray write(const ExportOptions& options)
    {
        const Vec2& size = m_sheet.size;
        const bool inPixels = options.width && options.width->inPixels;
        const Vec2 outer =
            size * (inPixels ? options.resolution() / pixelsPerInch : 1 / pixelsPerMm);
        const char* unit = inPixels ? "" : "mm";
        m_out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg";
        attribute("xmlns", "http://www.w3.org/2000/svg");
        attribute("width", decimal(outer.x()) + unit);
        attribute("height", decimal(outer.y()) + unit);
        attribute("viewBox", "0 0 " + decimal(size.x()) + ' ' + decimal(size.y()));
        m_out += "\n    ";
        attribute("fill", "none");
        attribute("fill-rule", "evenodd");
        attribute("stroke-linecap", "round");
        attribute("stroke-linejoin", "round");
        attribute("font-family", QByteArray(fontFamily) + ", Helvetica, Arial, sans-serif");
        attribute("style", "font-variant-ligatures: none");
        m_out += ">\n<title>" + xmlText(m_sheet.title) + "</title>\n";
        if (!m_sheet.description.isEmpty())
            m_out += "<desc>" + xmlText(m_sheet.description) + "</desc>\n";
        if (!m_sheet.transparent) {
            m_out += "<rect";
            sizeAttributes(size);
            attribute("fill", color(Ink::Paper));
            m_out += "/>\n";
        }

        // An inner viewport cuts the picture off with no id, which could clash in a web page.
        const bool captioned = !m_sheet.captions.empty();
        if (captioned) {
            m_out += "<svg";
            sizeAttributes(m_sheet.pictureSize);
            m_out += ">\n";
        }
        for (const Sheet::Part& part : m_sheet.parts)
            group(part);
        if (m_sheet.motion)
            animation(*m_sheet.motion);
        if (captioned)
            m_out += "</svg>\n";
        for (const Sheet::Part& part : m_sheet.captions)
            group(part);
        m_out += "</svg>\n";
        return std::move(m_out);
    }

private:
    void attribute(const char* name, const QByteArray& value)
    {
        m_out.append(' ').append(name).append("=\"").append(value).append('"');
    }

    void sizeAttributes(const Vec2& size)
    {
        attribute("width", decimal(size.x()));
        attribute("height", decimal(size.y()));
    }

    QByteArray color(Ink ink) const { return '#' + hexColor(m_sheet.shade(ink)); }

    void group(const Sheet::Part& part)
    {
        m_out += "<g";
        attribute("id", m_names.nameFor(part.name));
        m_out += ">\n";
        forEachRun(part.marks, [this](std::span<const Drawing::Mark> run) { element(run); });
        for (const TextLine& line : part.lines)
            text(line);
        m_out += "</g>\n";
    }

    void beginCircle(const Vec2& center, double radius)
    {
        m_out += "  <circle";
        attribute("cx", decimal(center.x()));
        attribute("cy", decimal(center.y()));
        attribute("r", decimal(radius));
    }

    void element(std::span<const Drawing::Mark> run)
    {
        const Drawing::Mark& mark = run.front();
        if (mark.form == Drawing::Form::Disc) {
            beginCircle(m_sheet.points[mark.first], mark.radius);
        } else {
            m_out += "  <path d=\"";
            forEachOutline(m_sheet, run, [this](std::span<const Vec2> points, bool closed) {
                for (std::size_t i = 0; i < points.size(); ++i)
                    m_out.append(i == 0   ? "M"
                                 : i == 1 ? " L"
                                          : " ")
                        .append(decimal(points[i].x()))
                        .append(',')
                        .append(decimal(points[i].y()));
                m_out += closed ? " Z " : " ";
            });
            m_out.back() = '"';
        }
        paint(mark.style, mark.form != Drawing::Form::Path);
        m_out += "/>\n";
    }

    void paint(const Style& style, bool hasInside)
    {
        if (hasInside && style.fill > 0) {
            attribute("fill", color(style.ink));
            if (style.fill < 1)
                attribute("fill-opacity", decimal(style.fill));
        }
        if (style.width == 0)
            return;
        attribute("stroke", color(style.ink));
        attribute("stroke-width", decimal(style.width));
        if (style.opacity < 1)
            attribute("stroke-opacity", decimal(style.opacity));
        if (style.dash != Dash::Solid) {
            const DashPattern pattern = dashPatternOf(style);
            attribute("stroke-dasharray", decimal(pattern.dash) + ' ' + decimal(pattern.gap));
        }
    }

    void text(const TextLine& line)
    {
        const Typeface& face = typefaces[std::size_t(line.style)];
        const Ink ink = line.terms.front().ink;
        m_out += "  <text";
        attribute("x", decimal(line.at.x()));
        attribute("y", decimal(line.at.y()));
        if (line.centred)
            attribute("text-anchor", "middle");
        attribute("font-size", decimal(face.pixels));
        if (face.weight != 400)
            attribute("font-weight", decimal(face.weight));
        if (face.italic)
            attribute("font-style", "italic");
        attribute("fill", color(ink));
        if (const QString all = plainText(line.terms);
            line.terms.size() > 1 || all != all.simplified())
            attribute("xml:space", "preserve");
        m_out += '>';
        for (const Term& term : line.terms)
            m_out += term.ink == ink ? xmlText(term.text)
                                     : "<tspan fill=\"" + color(term.ink) + "\">" +
                                           xmlText(term.text) + "</tspan>";
        m_out += "</text>\n";
    }

    void animation(const Motion& motion)
    {
        beginCircle({motion.axes[0][0].value, motion.axes[1][0].value}, motion.radius);
        attribute("id", m_names.nameFor("moving-ball"));
        paint({motion.ink, Layer::Arrow, Dash::Solid, 2, 1, 0.55F}, true);
        m_out += ">\n";
        for (const int axis : {0, 1}) {
            QByteArrayList times;
            QByteArrayList values;
            QByteArrayList splines;
            for (const Motion::Keyframe& key : motion.axes[axis]) {
                // With these controls for time, the curve's parameter is time itself.
                if (!times.isEmpty())
                    splines << "0.333333 " + decimal(key.firstControl, 6) + " 0.666667 " +
                                   decimal(key.secondControl, 6);
                times << decimal(key.time / motion.duration, 9);
                values << decimal(key.value, 3);
            }
            m_out += "    <animate";
            attribute("attributeName", axis == 0 ? "cx" : "cy");
            attribute("dur", decimal(motion.duration / motion.speed, 9) + 's');
            attribute("repeatCount", "indefinite");
            attribute("calcMode", "spline");
            attribute("keyTimes", times.join(';'));
            attribute("values", values.join(';'));
            attribute("keySplines", splines.join(';'));
            m_out += "/>\n";
        }
        m_out += "  </circle>\n";
    }

    const Sheet& m_sheet;
    QByteArray m_out;
    MarkupNames m_names;
};

} // namespace

QByteArray svgOf(const Sheet& sheet, const ExportOptions& options)
{
    return SvgWriter(sheet).write(options);
}

} // namespace carom
