#include "ui/panels/form.h"

#include "core/geometry/tolerance.h"
#include "ui/panels/number_edit.h"
#include "ui/panels/paragraph_edit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace carom {
namespace {

void showText(QLineEdit& edit, const QString& text)
{
    if (edit.text() == text)
        return;
    edit.setText(text);
    edit.setCursorPosition(0);
}

QLabel* quietLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace

Form::Form(QWidget* parent) : QWidget(parent), m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins(12, 4, 12, 8);
    m_layout->setHorizontalSpacing(10);
    m_layout->setVerticalSpacing(4);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void Form::refresh()
{
    for (const auto& refreshRow : m_refreshers)
        refreshRow();
}

void Form::retire()
{
    m_refreshers.clear();
    for (const QList<QWidget*> rows = findChildren<QWidget*>(); const QWidget* row : rows)
        row->disconnect(this);
    deleteLater();
}

void Form::focusRow(const QString& name)
{
    for (const QList<QWidget*> widgets = findChildren<QWidget*>(); QWidget * widget : widgets)
        if (widget->accessibleName() == name && widget->focusPolicy() != Qt::NoFocus)
            widget->setFocus();
}

void Form::explainLastRow(const QString& tip)
{
    for (const auto role : {QFormLayout::LabelRole, QFormLayout::FieldRole})
        if (const QLayoutItem* item = m_layout->itemAt(m_layout->rowCount() - 1, role))
            item->widget()->setToolTip(tip);
}

void Form::addHeading(const QString& text)
{
    auto* label = new QLabel(text);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    label->setFont(bold);
    label->setContentsMargins(0, m_layout->rowCount() > 0 ? 8 : 0, 0, 0);
    m_layout->addRow(label);
}

QWidget* Form::addText(const QString& name, const Get<QString>& get, const Set<QString>& set)
{
    auto* edit = new LineEdit;
    edit->setMaxLength(std::numeric_limits<int>::max());
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, set] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        set(edit->text());
        refresh();
    });
    return addRow(name, edit, [edit, get] { showText(*edit, get()); });
}

QWidget* Form::addParagraph(const QString& name, const Get<QString>& get, const Set<QString>& set)
{
    auto* edit = new ParagraphEdit;
    connect(edit, &ParagraphEdit::entered, this, set);
    return addRow(name, edit, [edit, get] { edit->setValue(get()); });
}

QWidget* Form::addNumber(const QString& name, double least, double most, const Get<double>& get,
                         const Set<double>& set)
{
    NumberEdit* edit = makeNumberEdit(name, least, most);
    connect(edit, &NumberEdit::entered, this, set);
    return addRow(name, edit, [edit, get] { edit->setValue(get()); });
}

void Form::addOptionalNumber(const QString& name, double least, double most,
                             const Get<std::optional<double>>& get,
                             const Set<std::optional<double>>& set)
{
    NumberEdit* edit = makeNumberEdit(name, least, most);
    edit->setPlaceholderText(tr("Automatic"));
    connect(edit, &NumberEdit::entered, this, set);
    connect(edit, &NumberEdit::emptied, this, [set] { set(std::nullopt); });
    addRow(name, edit, [edit, get] { edit->setValue(get()); });
}

QWidget* Form::addPair(const QString& name, const Get<Vec2>& get, const Set<Vec2>& set)
{
    return addPairRow(name, largestNumber, {}, get,
                      [set](const std::optional<Vec2>& pair) { set(*pair); });
}

void Form::addOptionalPair(const QString& name, double most, const Get<std::optional<Vec2>>& get,
                           const Set<std::optional<Vec2>>& set)
{
    addPairRow(name, most, tr("Auto"), get, set);
}

QWidget* Form::addPairRow(const QString& name, double most, const QString& placeholder,
                          const Get<std::optional<Vec2>>& get, const Set<std::optional<Vec2>>& set)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    std::array<NumberEdit*, 2> edits{};
    for (const int axis : {0, 1}) {
        edits[axis] = makeNumberEdit(name + (axis == 0 ? " x" : " y"), -most, most);
        edits[axis]->setPlaceholderText(placeholder);
        layout->addWidget(edits[axis]);
        connect(edits[axis], &NumberEdit::entered, this, [axis, get, set](double number) {
            Vec2 pair = get().value_or(Vec2::Zero());
            pair[axis] = number;
            set(pair);
        });
        connect(edits[axis], &NumberEdit::emptied, this, [set] { set(std::nullopt); });
    }
    return addRow(name, row, [edits, get] {
        const std::optional<Vec2> pair = get();
        for (const int axis : {0, 1})
            edits[axis]->setValue(pair ? std::optional((*pair)[axis]) : std::nullopt);
    });
}

QWidget* Form::addFlag(const QString& name, const Get<bool>& get, const Set<bool>& set)
{
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, set);
    return addRow(name, box, [box, get] { box->setChecked(get()); });
}

QWidget* Form::addChoice(const QString& name, const QStringList& choices, const Get<int>& get,
                         const Set<int>& set)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    connect(box, &QComboBox::activated, this, set);
    return addRow(name, box, [box, get] { box->setCurrentIndex(get()); });
}

/// A line edit, since it can be copied from, and new text in it lays out nothing else.
void Form::addReadout(const QString& name, const Get<QString>& get)
{
    auto* edit = new LineEdit;
    edit->setReadOnly(true);
    edit->setFrame(false);
    QPalette clear;
    clear.setColor(QPalette::Base, Qt::transparent);
    edit->setPalette(clear);
    // One with no name goes on from the row above.
    const QLayoutItem* above = m_layout->itemAt(m_layout->rowCount() - 1, QFormLayout::FieldRole);
    addRow(name, edit, [edit, get] { showText(*edit, get()); });
    if (name.isEmpty())
        edit->setAccessibleName(above->widget()->accessibleName());
}

void Form::addRemark(const Get<QString>& get)
{
    QLabel* label = quietLabel({});
    label->setWordWrap(true);
    addWide(label, [label, get] { label->setText(get()); });
}

void Form::addWide(QWidget* widget, std::function<void()> refresh)
{
    m_layout->addRow(widget);
    m_refreshers.push_back(std::move(refresh));
}

QWidget* Form::addRow(const QString& name, QWidget* editor, std::function<void()> refresh)
{
    editor->setAccessibleName(name);
    QLabel* label = quietLabel(name);
    label->setMinimumWidth(72);
    m_layout->addRow(label, editor);
    m_refreshers.push_back(std::move(refresh));
    return editor;
}

NumberEdit* Form::makeNumberEdit(const QString& name, double least, double most)
{
    auto* edit = new NumberEdit(least, most);
    edit->setAccessibleName(name);
    connect(edit, &NumberEdit::refused, this, &Form::refused);
    return edit;
}

} // namespace carom
