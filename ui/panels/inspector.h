#pragma once

#include "core/model/object_type.h"
#include "ui/document/document.h"

#include <QScrollArea>

namespace carom {

class Form;

/// The selected object's fields to type over and its results; with none selected, the scene's.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

    /// Puts the cursor in the field that is likeliest to be wanted.
    void takeKeyboard();

    QSize sizeHint() const override { return {290, 420}; }

signals:
    void refused(const QString& reason);

private:
    void refresh();
    /// Differs whenever the form needs other rows.
    QString rowSignature() const;
    void addSceneRows();
    void addGroupRows();
    void addObjectRows(Key key);
    QWidget* addFieldRow(Key key, int field);
    QWidget* addPositionRow(Key key, int field, const QString& name);
    void addLabelOffsetRow(Key key);
    void addCornerTable(Key key);
    void addResultRows(Key key);

    Node node(Key key) const { return {m_document.scene(), key}; }

    Document& m_document;
    Form* m_form = nullptr;
    QWidget* m_firstField = nullptr;
    QString m_signature;
    Report m_report;
};

} // namespace carom
