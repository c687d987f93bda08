#include "ui/panels/inspector.h"

#include "core/model/edits/moving.h"
#include "core/model/explain/numbers.h"
#include "ui/panels/corner_table.h"
#include "ui/panels/field_titles.h"
#include "ui/panels/form.h"
#include "ui/panels/number_edit.h"
#include "ui/panels/style_rows.h"

#include <QApplication>
#include <QFileInfo>
#include <QHeaderView>
#include <QTableView>

namespace carom {
namespace {

QString textOf(const Quantity& quantity)
{
    return std::visit(Overloaded{
                          [](double number) {
                              return formatNumber(number) == "0"
                                         ? "0"
                                         : editableText(number).replace(u'-', u'−');
                          },
                          [](const Vec2& pair) { return formatPair(pair); },
                          [](const std::array<Vec2, 2>& pairs) -> QString {
                              return formatPair(pairs[0]) + ", " + formatPair(pairs[1]);
                          },
                          [](const QString& text) { return text; },
                          [](Undefined reason) { return explained(reason); },
                      },
                      quantity.value);
}

} // namespace

Inspector::Inspector(Document& document, QWidget* parent)
    : QScrollArea(parent), m_document(document)
{
    setFrameShape(NoFrame);
    setAccessibleName(tr("Inspector"));
    setFocusPolicy(Qt::ClickFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::selectionChanged, this, &Inspector::refresh);
    connect(&document, &Document::sceneChanged, this, &Inspector::refresh);
    refresh();
}

void Inspector::takeKeyboard()
{
    QWidget* row = m_firstField ? m_firstField : m_form;
    if (auto* inner = row->findChild<QLineEdit*>())
        row = inner;
    row->setFocus();
    if (row->inherits("QLineEdit") || row->inherits("QPlainTextEdit"))
        QMetaObject::invokeMethod(row, "selectAll");
    ensureWidgetVisible(row);
}

void Inspector::refresh()
{
    const std::optional<Key> key = m_document.onlySelected();
    m_report = key ? node(*key).report() : Report();
    if (const QString signature = rowSignature(); signature != m_signature) {
        m_signature = signature;
        m_firstField = nullptr;
        const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
        const QString focused =
            hadKeyboard ? QApplication::focusWidget()->accessibleName() : QString();
        if (m_form)
            m_form->retire();
        takeWidget();
        m_form = new Form;
        connect(m_form, &Form::refused, this, &Inspector::refused);
        if (key)
            addObjectRows(*key);
        else if (m_document.selection().empty())
            addSceneRows();
        else
            addGroupRows();
        setWidget(m_form);
        if (hadKeyboard)
            m_form->focusRow(focused);
    }
    m_form->refresh();
}

QString Inspector::rowSignature() const
{
    const std::optional<Key> key = m_document.onlySelected();
    if (!key)
        return m_document.selection().empty() ? "scene" : "several";
    const Object& object = node(*key).object();
    QString signature = QString("%1 %2 %3 %4")
                            .arg(*key)
                            .arg(object.type->spec().name)
                            .arg(object.locked)
                            .arg(node(*key).whyUndefined().isEmpty());
    for (const Field& field : object.fields)
        if (const auto* ref = std::get_if<Ref>(&field))
            signature += QString(" %1:%2").arg(&field - object.fields.data()).arg(ref->key);
    for (const Quantity& quantity : m_report)
        signature += quantity.name;
    return signature;
}

void Inspector::addSceneRows()
{
    const auto getter = [this](auto member) {
        return [this, member] { return m_document.scene().settings().*member; };
    };
    const auto setter = [this](const QString& name, auto member) {
        return [this, name, member](const auto& value) {
            m_document.editSettings(name, [&](Settings& settings) { settings.*member = value; });
        };
    };
    m_form->addHeading(tr("Scene"));
    m_form->addText(tr("Title"), getter(&Settings::title),
                    setter(tr("Set Title"), &Settings::title));
    m_form->addText(tr("Description"), getter(&Settings::description),
                    setter(tr("Set Description"), &Settings::description));
    m_form->addPair(tr("Gravity"), getter(&Settings::gravity),
                    setter(tr("Set Gravity"), &Settings::gravity));
    m_form->explainLastRow(tr("What every ball's velocity gains each second"));
    m_form->addChoice(
        tr("y-axis"), {tr("Up"), tr("Down")},
        [this] { return int(m_document.scene().settings().yAxis); },
        [set = setter(tr("Flip y-axis"), &Settings::yAxis)](int index) { set(YAxis(index)); });
}

void Inspector::addGroupRows()
{
    m_form->addRemark(
        [this] { return tr("%L1 objects are selected.").arg(m_document.selection().size()); });
    addStyleRows(*m_form, m_document, true);
}

void Inspector::addObjectRows(Key key)
{
    const Object& object = node(key).object();
    const ObjectType::Spec& type = object.type->spec();
    m_form->addHeading(type.title);
    m_form->addText(
        tr("Name"), [this, key] { return node(key).object().name(); },
        [this, key](const QString& id) {
            if (const QString reason = m_document.rename(key, id); !reason.isEmpty())
                emit refused(reason);
        });
    for (int field = 0; field < std::ssize(type.fields); ++field) {
        QWidget* row = addFieldRow(key, field);
        if (!row)
            continue;
        m_form->explainLastRow(tipOf(type.fields[field].name));
        if (object.locked)
            row->setEnabled(false);
        // A note is wanted for its words, more than for its place.
        if (row->isEnabled() && (!m_firstField || type.fields[field].kind == FieldKind::Text))
            m_firstField = row;
    }
    if (type.canBeWall) {
        m_form->addFlag(
            tr("Wall"), [this, key] { return node(key).object().wall; },
            [this, key](bool wall) {
                m_document.editObject(tr("Set Wall"), key,
                                      [wall](Object& changed) { changed.wall = wall; });
            });
        m_form->explainLastRow(tr("Whether balls bounce off it, and the checks see it"));
    }
    m_form->addText(
        tr("Label"), [this, key] { return node(key).object().shownLabel(); },
        [this, key](const QString& label) {
            m_document.editObject(tr("Set Label"), key, [&label](Object& changed) {
                changed.label = label == changed.name() ? QString()
                                : label.isEmpty()       ? QString("")
                                                        : label;
            });
        });
    m_form->explainLastRow(tr("What the canvas and figures show. Empty shows nothing."));
    addLabelOffsetRow(key);
    addStyleRows(*m_form, m_document,
                 node(key).kind() != Kind::Point && !object.fieldOf(FieldKind::Text));
    addResultRows(key);
    if (object.fieldOf(FieldKind::Corners))
        addCornerTable(key);
}

QWidget* Inspector::addFieldRow(Key key, int field)
{
    const FieldSpec& spec = node(key).object().type->spec().fields[field];
    const QString name = titleOf(spec.name);
    const auto set = [this, key, field, name](const auto& value) {
        m_document.editObject(tr("Set %1").arg(name), key,
                              [&](Object& object) { object.set(field, value); });
    };
    const auto inputNames = [this, key, field] {
        QStringList names;
        forEachRef(node(key).object().fields[field],
                   [&](const Ref& ref) { names << node(ref.key).object().name(); });
        return names.join(", ");
    };
    switch (spec.kind) {
    case FieldKind::Position:
        return addPositionRow(key, field, name);
    case FieldKind::Velocity:
        if (!node(key).pointAt(field))
            return m_form->addPair(
                name, [this, key, field] { return node(key).velocity(field); }, set);
        [[fallthrough]];
    case FieldKind::Input:
    case FieldKind::InputPair:
        m_form->addReadout(name, inputNames);
        break;
    case FieldKind::Radius:
    case FieldKind::Offset:
    case FieldKind::Number:
    case FieldKind::Count:
        return m_form->addNumber(
            name, spec.least, spec.most,
            [this, key, field] { return node(key).field<double>(field); }, set);
    case FieldKind::Flag:
        return m_form->addFlag(
            name, [this, key, field] { return node(key).field<bool>(field); }, set);
    case FieldKind::Choice:
        return m_form->addChoice(
            name, titlesOf(spec.choices),
            [this, key, field] { return node(key).field<Choice>(field).index; },
            [set](int index) { set(Choice{index}); });
    case FieldKind::Text:
        return m_form->addParagraph(
            name, [this, key, field] { return node(key).field<QString>(field); }, set);
    case FieldKind::Path:
        m_form->addReadout(name, [this, key, field] {
            return QFileInfo(node(key).field<QString>(field)).fileName();
        });
        break;
    case FieldKind::Name:
    case FieldKind::Names:
    case FieldKind::Loaded:
    case FieldKind::Corners:
    case FieldKind::Holes:
        break;
    }
    return nullptr;
}

/// Typing over a joined position moves the point that it is joined to.
QWidget* Inspector::addPositionRow(Key key, int field, const QString& name)
{
    const Vertex vertex{key, Place{field}};
    const std::optional<Node> point = node(key).pointAt(field);
    QWidget* row = nullptr;
    if (!point || !node(key).value().as<Missing>()) {
        row = m_form->addPair(
            name, [this, vertex] { return node(vertex.key).position(*vertex.place); },
            [this, vertex, name](const Vec2& to) {
                m_document.edit(tr("Set %1").arg(name),
                                [&](const Scene& scene, Selection& /*selection*/) {
                                    Draft draft(scene);
                                    moveVertex(draft, vertex, to);
                                    return std::move(draft).finish();
                                });
            });
        row->setEnabled(movableSource(m_document.scene(), vertex).has_value());
    }
    if (point)
        m_form->addReadout(row ? QString() : name, [this, joined = point->key()] {
            return tr("joined to %1").arg(node(joined).object().name());
        });
    return row;
}

void Inspector::addLabelOffsetRow(Key key)
{
    m_form->addOptionalPair(
        tr("Label at"), farthestLabel,
        [this, key]() -> std::optional<Vec2> {
            const auto& offset = node(key).object().labelOffset;
            return offset ? std::optional(Vec2((*offset)[0], (*offset)[1])) : std::nullopt;
        },
        [this, key](const std::optional<Vec2>& offset) {
            m_document.editObject(tr("Move Label"), key, [&offset](Object& changed) {
                changed.labelOffset.reset();
                if (offset)
                    changed.labelOffset = {std::int16_t(std::round(offset->x())),
                                           std::int16_t(std::round(offset->y()))};
            });
        });
    m_form->explainLastRow(tr("In pixels right and down. Empty lets it find its own place."));
}

void Inspector::addCornerTable(Key key)
{
    auto* view = new QTableView;
    auto* table = new CornerTable(m_document, key, view);
    view->setAccessibleName(tr("Corners"));
    view->verticalHeader()->setMinimumSectionSize(1);
    view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    view->setModel(table);
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setTabKeyNavigation(false);
    view->setFixedHeight(7 * view->verticalHeader()->defaultSectionSize());
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    view->setToolTip(tr("Insert adds a corner after this one, and Delete removes it"));
    view->installEventFilter(table);
    m_form->addHeading(tr("Corners"));
    m_form->addWide(view, [table] { table->refresh(); });
}

void Inspector::addResultRows(Key key)
{
    if (node(key).value().as<Missing>()) {
        m_form->addHeading(tr("Undefined"));
        m_form->addRemark([this, key] { return tr("Because %1.").arg(node(key).whyUndefined()); });
    }
    // A free point's only result is its own field.
    if (m_report.empty() ||
        (node(key).kind() == Kind::Point && !node(key).object().isConstruction()))
        return;
    m_form->addHeading(tr("Results"));
    for (std::size_t i = 0; i < m_report.size(); ++i) {
        m_form->addReadout(titleOf(m_report[i].name), [this, i] { return textOf(m_report[i]); });
        m_form->explainLastRow(tipOf(m_report[i].name));
    }
}

} // namespace carom
