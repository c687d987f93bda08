#include "ui/panels/working_panel.h"

#include "core/io/figure/export_options.h"
#include "core/model/explain/numbers.h"
#include "core/model/object_type.h"
#include "ui/render/theme.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QScrollBar>

namespace carom {
namespace {

bool isResult(const Scene& scene, Key key)
{
    return scene.has(key) && (scene.object(key).isConstruction() || scene.kind(key) == Kind::Ball);
}

} // namespace

WorkingPanel::WorkingPanel(const Document& document, const Playback& playback, QWidget* parent)
    : QAbstractScrollArea(parent), m_document(document), m_playback(playback)
{
    setFrameShape(NoFrame);
    setAccessibleName(tr("Working"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(12);
    addAction(tr("Copy &Working"), this,
              [this] { QGuiApplication::clipboard()->setText(plainText()); });
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&document, &Document::wasReset, this, [this] { m_subject.reset(); });
    connect(&document, &Document::edited, this, &WorkingPanel::chooseSubject);
    connect(&document, &Document::selectionChanged, this, &WorkingPanel::chooseSubject);
    connect(&playback, &Playback::changed, this, [this, seen = 0.0]() mutable {
        const bool moved = std::exchange(seen, m_playback.time()) != m_playback.time();
        if (moved && seen > 0 && m_subject != m_playback.ball() && !m_document.isPreviewing()) {
            m_subject = m_playback.ball();
            emit subjectNamed(Node(m_document.scene(), *m_subject).symbol());
        }
        viewport()->update();
    });
}

QString WorkingPanel::plainText() const
{
    QString text;
    for (const Working shown = working(); const Working::Step& step : shown.steps())
        text += (step.title + ": " + carom::plainText(step.rule) + "   " +
                 carom::plainText(step.numbers))
                    .trimmed() +
                u'\n';
    return text;
}

void WorkingPanel::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double margin = 14;
    constexpr double rowGap = 6;
    QFont formulaFont = font();
    formulaFont.setPointSizeF(1.1 * formulaFont.pointSizeF());
    const double room = viewport()->width() - 2 * margin;
    const std::array widths{std::min(170.0, 0.2 * room), std::min(290.0, 0.3 * room), 0.0};

    QPainter painter(viewport());
    const Working shown = working();
    double top = 8;
    for (qsizetype row = 0; row < shown.steps().size(); ++row) {
        if (row == std::ssize(m_rows))
            m_rows.push_back(std::make_unique<std::array<Cell, 3>>());
        const Working::Step& step = shown.steps()[row];
        const std::array<Formula, 3> formulas{Formula{{step.title, Ink::Grey}}, step.rule,
                                              step.numbers};
        const int columns = step.numbers.isEmpty() ? 2 : 3;
        double left = margin;
        double height = 0;
        for (int column = 0; column < columns; ++column) {
            Cell& cell = (*m_rows[row])[column];
            const double width = column == columns - 1 ? margin + room - left : widths[column] - 10;
            height = std::max(
                height, layOut(cell, formulas[column], column == 0 ? font() : formulaFont, width));
            // The smaller title shares the formulas' baseline.
            const double drop =
                column == 0 ? QFontMetricsF(formulaFont).ascent() - fontMetrics().ascent() : 0;
            cell.layout.draw(&painter, {left, top + drop - verticalScrollBar()->value()});
            left += widths[column];
        }
        top += height + rowGap;
    }
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setMaximum(std::max(0, int(top) - viewport()->height()));
    // Steps come and go during a drag, and the bar should not flicker with them.
    if (verticalScrollBar()->maximum() > 0)
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void WorkingPanel::focusInEvent(QFocusEvent* event)
{
    // The formulas are painted, so a screen reader has nothing else to go by.
    setAccessibleDescription(plainText());
    QAbstractScrollArea::focusInEvent(event);
}

void WorkingPanel::chooseSubject()
{
    const Scene& scene = m_document.settled();
    if (!m_document.selection().empty()) {
        m_subject = subjectFor(m_document.selection().back());
    } else if (!m_subject || !isResult(scene, *m_subject)) {
        m_subject = lastResult(scene);
    }
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    emit subjectNamed(m_subject ? Node(scene, *m_subject).symbol() : QString());
    viewport()->update();
}

std::optional<Key> WorkingPanel::subjectFor(Key selected) const
{
    const Scene& scene = m_document.settled();
    if (isResult(scene, selected) || scene.kind(selected) == Kind::Circle ||
        scene.value(selected).as<Missing>())
        return selected;
    const std::vector<Key> dependents = scene.withDependents(std::array{selected});
    if (m_subject && isResult(scene, *m_subject) && std::ranges::count(dependents, *m_subject) > 0)
        return m_subject;
    for (const Key key : dependents)
        if (isResult(scene, key) && !scene.object(key).hidden)
            return key;
    const bool movesWall =
        std::ranges::any_of(dependents, [&scene](Key key) { return scene.object(key).wall; });
    return movesWall ? m_playback.ball().value_or(selected) : selected;
}

Working WorkingPanel::working() const
{
    const Scene& scene = m_document.scene();
    Working result;
    if (m_subject && scene.has(*m_subject))
        result = Node(scene, *m_subject)
                     .explain({Detail::Full, true,
                               m_subject == m_playback.ball() ? m_playback.bounce() : 0});
    if (result.steps().isEmpty())
        result.remark(tr("Nothing yet"), tr("Draw a wall (W) and a ball (B), or select any result, "
                                            "to see how it is worked out."));
    return result;
}

double WorkingPanel::layOut(Cell& cell, const Formula& formula, const QFont& font,
                            double width) const
{
    const Theme theme(palette());
    QList<QTextLayout::FormatRange> colors;
    int start = 0;
    for (const Term& term : formula) {
        QTextCharFormat format;
        format.setForeground(theme.color(term.ink));
        colors.push_back({start, int(term.text.size()), format});
        start += int(term.text.size());
    }
    QTextLayout& layout = cell.layout;
    const QString text = withPairsWhole(carom::plainText(formula));
    if (text != layout.text() || width != cell.width || colors != layout.formats()) {
        cell.width = width;
        layout.setCacheEnabled(true);
        layout.setText(text);
        layout.setFont(font);
        layout.setFormats(colors);
        layout.beginLayout();
        double top = 0;
        for (QTextLine line; (line = layout.createLine()).isValid(); top += line.height()) {
            line.setLineWidth(width);
            line.setPosition({0, top});
        }
        layout.endLayout();
    }
    return layout.boundingRect().height();
}

} // namespace carom
