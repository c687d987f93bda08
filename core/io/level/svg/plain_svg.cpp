#include "core/io/level/svg/plain_svg.h"

#include "core/geometry/tolerance.h"
#include "core/io/level/svg/recorder.h"

#include <QLocale>
#include <QRegularExpression>

#include <charconv>

namespace carom::svg {
namespace {

/// Puts a number in place of each "#".
QByteArray filledIn(std::string_view pattern, std::initializer_list<double> numbers)
{
    QByteArray text;
    const double* next = numbers.begin();
    for (const char character : pattern) {
        if (character == '#')
            text += QByteArray::number(*next++, 'g', QLocale::FloatingPointShortest);
        else
            text += character;
    }
    return text;
}

std::optional<double> inUserUnits(QStringView text, double whole)
{
    constexpr double inch = 96;
    constexpr double usualFont = 16;
    const std::initializer_list<std::pair<QStringView, double>> units{
        {u"px", 1},         {u"in", inch},          {u"cm", inch / 2.54}, {u"mm", inch / 25.4},
        {u"pt", inch / 72}, {u"pc", inch / 6},      {u"q", inch / 101.6}, {u"rem", usualFont},
        {u"em", usualFont}, {u"ex", usualFont / 2}, {u"%", whole / 100},  {u"", 1}};
    text = text.trimmed();
    const auto* const unit = std::ranges::find_if(
        units, [&](const auto& each) { return text.endsWith(each.first, Qt::CaseInsensitive); });
    bool isNumber = false;
    const double value = text.chopped(unit->first.size()).toDouble(&isNumber) * unit->second;
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Qt Svg would read a very large number as zero.
bool areNumbersInRange(const QByteArray& text)
{
    for (const char* at = text.begin(); at < text.end();) {
        double number = 0;
        at = std::max(at + 1, std::from_chars(at, text.end(), number).ptr);
        if (std::abs(number) > largestNumber)
            return false;
    }
    return true;
}

QString pathDataOf(const Element& element)
{
    if (element.tag == u"path")
        return element.attribute("d").toString();
    const QString points = element.attribute("points").trimmed().toString();
    return points.isEmpty() ? points : u'M' + points + (element.tag == u"polygon" ? "Z" : "");
}

QStringList itemsOf(QStringView list)
{
    return list.toString().replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
}

std::optional<Box> viewBoxOf(const Element& element)
{
    std::vector<double> numbers;
    for (const QString& item : itemsOf(element.attribute("viewBox")))
        numbers.push_back(inUserUnits(item, 0).value_or(0));
    if (numbers.size() != 4 || numbers[2] <= 0 || numbers[3] <= 0)
        return std::nullopt;
    const Vec2 corner(numbers[0], numbers[1]);
    return Box(corner, corner + Vec2(numbers[2], numbers[3]));
}

std::optional<Vec2> originIn(const QString& text, const Vec2& viewport)
{
    static const QHash<QString, QString> keywords{
        {"left", "0"}, {"top", "0"}, {"center", "50%"}, {"right", "100%"}, {"bottom", "100%"}};
    QStringList items = itemsOf(text) + QStringList{"center", "center"};
    if (items[0] == u"top" || items[0] == u"bottom" || items[1] == u"left" || items[1] == u"right")
        items.swapItemsAt(0, 1);
    const auto x = inUserUnits(keywords.value(items[0], items[0]), viewport.x());
    const auto y = inUserUnits(keywords.value(items[1], items[1]), viewport.y());
    return x && y ? std::optional(Vec2(*x, *y)) : std::nullopt;
}

} // namespace

PlainSvg::PlainSvg(const Document& document, LevelImport& import)
    : m_document(document), m_import(import), m_text("<svg viewBox='0 0 1 1'><g fill='none'>")
{
}

std::optional<Box> PlainSvg::page() const
{
    if (auto viewBox = viewBoxOf(m_document.root()))
        return viewBox;
    const Vec2 size = point(m_document.root(), "width", "height", Vec2::Zero());
    return size.minCoeff() > 0 ? std::optional(Box(Vec2::Zero(), size)) : std::nullopt;
}

std::optional<double> PlainSvg::length(const Element& element, const char* name, double whole) const
{
    const QStringView text = element.attribute(name).trimmed();
    if (text.isEmpty() || text == u"auto")
        return std::nullopt;
    const std::optional<double> value = inUserUnits(text, whole);
    if (!value)
        m_import.skip(Messages::tr("%1: %2=\"%3\" is no length, and is ignored")
                          .arg(element.description(), QLatin1String(name), text.left(40)));
    requireInRange(element, std::abs(value.value_or(0)) <= largestNumber);
    return value;
}

void PlainSvg::requireInRange(const Element& element, bool isInRange) const
{
    if (!isInRange)
        LevelImport::failOutOfRange(element.description(), m_document.placeOf(element));
}

Vec2 PlainSvg::point(const Element& element, const char* x, const char* y,
                     const Vec2& viewport) const
{
    return {length(element, x, viewport.x()).value_or(0),
            length(element, y, viewport.y()).value_or(0)};
}

Vec2 PlainSvg::radii(const Element& element, const Vec2& viewport) const
{
    if (element.tag == u"circle")
        return Vec2::Constant(
            length(element, "r", viewport.norm() / std::numbers::sqrt2).value_or(0));
    const std::optional<double> x = length(element, "rx", viewport.x());
    const std::optional<double> y = length(element, "ry", viewport.y());
    return {x.value_or(y.value_or(0)), y.value_or(x.value_or(0))};
}

void PlainSvg::beginTransform(const Element& element, const Style& style, const Vec2& viewport)
{
    static const QRegularExpression usualUnits("px|deg");
    static const QRegularExpression list(
        R"(^(?:[\s,]*+(?:matrix|translate|scale|rotate|skewX|skewY)\s*\([-+.,\deE\s]++\))*+$)");
    const QString transform = QString(style[Transform]).remove(usualUnits);
    const std::optional<Vec2> origin =
        style[TransformOrigin].isEmpty() ? Vec2(0, 0) : originIn(style[TransformOrigin], viewport);
    if (transform.isEmpty() || transform == u"none") {
        m_text += "<g>";
    } else if (!list.match(transform).hasMatch() || !origin ||
               (!style[TransformBox].isEmpty() && !style.is(TransformBox, u"view-box"))) {
        m_import.skip(Messages::tr("%1: the transform \"%2\" is ignored")
                          .arg(element.description(), style[Transform].left(80)));
        m_text += "<g>";
    } else {
        const QByteArray text =
            filledIn("<g transform='translate(# #) ", {origin->x(), origin->y()}) +
            transform.toLatin1() + filledIn(" translate(# #)'>", {-origin->x(), -origin->y()});
        requireInRange(element, areNumbersInRange(text));
        m_text += text;
    }
}

void PlainSvg::beginUse(const Element& use, const Vec2& viewport)
{
    const Vec2 offset = point(use, "x", "y", viewport);
    m_text += filledIn("<g transform='translate(# #)'>", {offset.x(), offset.y()});
}

Vec2 PlainSvg::beginViewport(const Element& element, const Element* use, const Vec2& viewport)
{
    const auto side = [&](const char* name, double whole) {
        const std::optional<double> given = use ? length(*use, name, whole) : std::nullopt;
        return std::max(0.0, given.value_or(length(element, name, whole).value_or(whole)));
    };
    const Vec2 size(side("width", viewport.x()), side("height", viewport.y()));
    const std::optional<Box> viewBox = viewBoxOf(element);
    Vec2 offset = point(element, "x", "y", viewport);
    Vec2 scale = Vec2::Ones();
    if (viewBox) {
        const QStringView fit = element.attribute("preserveAspectRatio");
        scale = size.cwiseQuotient(viewBox->sizes());
        if (!fit.contains(u"none"))
            scale.setConstant(fit.contains(u"slice") ? scale.maxCoeff() : scale.minCoeff());
        const auto share = [&](QStringView least, QStringView most) {
            return fit.contains(least) ? 0 : fit.contains(most) ? 1 : 0.5;
        };
        const Vec2 spare = size - scale.cwiseProduct(viewBox->sizes());
        offset += spare.cwiseProduct(Vec2(share(u"xMin", u"xMax"), share(u"YMin", u"YMax"))) -
                  scale.cwiseProduct(viewBox->min());
    }
    requireInRange(element,
                   magnitude(scale) <= largestNumber && magnitude(offset) <= largestNumber);
    m_text += filledIn("<g transform='matrix(# 0 0 # # #)'>",
                       {scale.x(), scale.y(), offset.x(), offset.y()});
    return viewBox ? Vec2(viewBox->sizes()) : size;
}

bool PlainSvg::isShape(const Element& element)
{
    static const QStringList tags{"path", "rect",    "circle",  "ellipse",
                                  "line", "polygon", "polyline"};
    return tags.contains(element.tag);
}

void PlainSvg::addShape(const Element& element, std::size_t number, const Vec2& viewport)
{
    if (element.tag == u"path" || element.tag.startsWith(u"poly")) {
        addPath(element, number);
    } else if (element.tag == u"rect") {
        addRect(element, number, viewport);
    } else if (element.tag == u"line") {
        const Vec2 from = point(element, "x1", "y1", viewport);
        const Vec2 to = point(element, "x2", "y2", viewport);
        write("path", number, filledIn("d='M# #L# #'", {from.x(), from.y(), to.x(), to.y()}));
    } else if (const Vec2 half = radii(element, viewport); half.minCoeff() > 0) {
        const Vec2 centre = point(element, "cx", "cy", viewport);
        write(
            "ellipse", number,
            filledIn("cx='#' cy='#' rx='#' ry='#'", {centre.x(), centre.y(), half.x(), half.y()}));
    }
}

void PlainSvg::addPath(const Element& element, std::size_t number)
{
    constexpr quint64 worthKeeping = 32; // points
    PathPieces path = m_paths.value(&element);
    if (path.points == 0) {
        const QString data = pathDataOf(element);
        path = piecesOfPath(data);
        requireInRange(element, path.isInRange);
        if (path.errorAt >= 0)
            m_import.skip(Messages::tr("%1 is cut off at an error in its data: \"%2\"")
                              .arg(element.description(), data.mid(path.errorAt, 20)));
        if (path.points >= worthKeeping)
            m_paths.insert(&element, path);
    }
    // Qt Svg takes in every path before it draws one.
    m_import.corners.require(m_points += path.points, m_document.placeOf(element));
    for (const QByteArray& piece : path.pieces)
        write("path", number | (path.hasArcs ? hasArcsBit : 0), "d='" + piece + '\'');
}

void PlainSvg::addRect(const Element& element, std::size_t number, const Vec2& viewport)
{
    const Vec2 size = point(element, "width", "height", viewport);
    if (size.minCoeff() <= 0)
        return;
    const Vec2 from = point(element, "x", "y", viewport);
    const Vec2 to = from + size;
    const Vec2 round = radii(element, viewport).cwiseMin(size / 2);
    if (round.minCoeff() <= 0) {
        write("path", number,
              filledIn("d='M# #H#V#H#Z'", {from.x(), from.y(), to.x(), to.y(), from.x()}));
    } else if (round == size / 2) {
        write("ellipse", number,
              filledIn("cx='#' cy='#' rx='#' ry='#'",
                       {from.x() + round.x(), from.y() + round.y(), round.x(), round.y()}));
    } else {
        // Qt's own rounded corners are whole percentages of the sides.
        const auto arcTo = [&](double x, double y) {
            return filledIn("A# # 0 0 1 # #", {round.x(), round.y(), x, y});
        };
        const Box inner(from + round, to - round);
        write("path", number | hasArcsBit,
              filledIn("d='M# #H#", {inner.min().x(), from.y(), inner.max().x()}) +
                  arcTo(to.x(), inner.min().y()) + filledIn("V#", {inner.max().y()}) +
                  arcTo(inner.max().x(), to.y()) + filledIn("H#", {inner.min().x()}) +
                  arcTo(from.x(), inner.max().y()) + filledIn("V#", {inner.min().y()}) +
                  arcTo(inner.min().x(), from.y()) + "Z'");
    }
}

void PlainSvg::write(const char* tag, std::size_t number, const QByteArray& attributes)
{
    m_text += '<' + QByteArray(tag) + " stroke='#" +
              QByteArray::number(quint64(number), 16).rightJustified(6, '0') + "' " + attributes +
              "/>";
}

} // namespace carom::svg
