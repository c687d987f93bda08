#include "ui/panels/caption.h"

#include <QLabel>
#include <QVBoxLayout>

namespace carom {

Caption::Caption(const Document& document, QWidget* parent) : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 14, 9);
    column->setSpacing(2);
    auto* title = new QLabel;
    auto* description = new QLabel;
    for (QLabel* label : {title, description}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        column->addWidget(label);
    }
    QFont large = font();
    large.setPointSizeF(1.3 * large.pointSizeF());
    large.setWeight(QFont::DemiBold);
    title->setFont(large);

    hide();
    connect(&document, &Document::edited, this, [this, &document, title, description] {
        // However much is written, the canvas keeps its room.
        const auto show = [](QLabel& label, const QString& text, qsizetype longest) {
            label.setText(text.size() > longest ? text.left(longest).simplified() + u'…'
                                                : text.simplified());
            label.setVisible(!text.isEmpty());
        };
        const Settings& settings = document.settled().settings();
        show(*title, settings.title, 120);
        show(*description, settings.description, 600);
        setVisible(!settings.title.isEmpty() || !settings.description.isEmpty());
    });
}

} // namespace carom
