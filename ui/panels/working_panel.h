#pragma once

#include "core/model/explain/working.h"
#include "ui/document/playback.h"

#include <QAbstractScrollArea>
#include <QScreen>
#include <QTextLayout>

namespace carom {

/// The formulas behind a result, and the same with the live numbers.
class WorkingPanel : public QAbstractScrollArea {
    Q_OBJECT

public:
    WorkingPanel(const Document& document, const Playback& playback, QWidget* parent = nullptr);

    /// Whose working is shown. Selecting an input keeps its result here, to be watched in a drag.
    std::optional<Key> subject() const { return m_subject; }
    /// All that is shown, a step to a line.
    QString plainText() const;
    QAction* copyAction() const { return actions().constFirst(); }

    QSize sizeHint() const override
    {
        return {600, std::min(214, screen()->size().height() * 27 / 100)};
    }

signals:
    void subjectNamed(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    /// One formula, laid out again only when it changes.
    struct Cell {
        QTextLayout layout;
        double width = 0;
    };

    void chooseSubject();
    std::optional<Key> subjectFor(Key selected) const;
    Working working() const;
    double layOut(Cell& cell, const Formula& formula, const QFont& font, double width) const;

    const Document& m_document;
    const Playback& m_playback;
    std::optional<Key> m_subject;
    std::vector<std::unique_ptr<std::array<Cell, 3>>> m_rows;
};

} // namespace carom
