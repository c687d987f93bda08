#pragma once

#include "core/geometry/vectors.h"

#include <QFormLayout>
#include <QWidget>

namespace carom {

class NumberEdit;

/// Labelled rows, each of which reads its value through one function and writes it through another.
class Form : public QWidget {
    Q_OBJECT

public:
    template <class T>
    using Get = std::function<T()>;
    template <class T>
    using Set = std::function<void(const T&)>;

    explicit Form(QWidget* parent = nullptr);

    /// Reads every row again.
    void refresh();

    /// Goes deaf at once and is deleted later, so that one of its own rows may ask for this.
    void retire();

    void focusRow(const QString& name);
    void explainLastRow(const QString& tip);

    void addHeading(const QString& text);
    QWidget* addText(const QString& name, const Get<QString>& get, const Set<QString>& set);
    QWidget* addParagraph(const QString& name, const Get<QString>& get, const Set<QString>& set);
    QWidget* addNumber(const QString& name, double least, double most, const Get<double>& get,
                       const Set<double>& set);
    void addOptionalNumber(const QString& name, double least, double most,
                           const Get<std::optional<double>>& get,
                           const Set<std::optional<double>>& set);
    QWidget* addPair(const QString& name, const Get<Vec2>& get, const Set<Vec2>& set);
    /// Emptying either box gives none.
    void addOptionalPair(const QString& name, double most, const Get<std::optional<Vec2>>& get,
                         const Set<std::optional<Vec2>>& set);
    QWidget* addFlag(const QString& name, const Get<bool>& get, const Set<bool>& set);
    QWidget* addChoice(const QString& name, const QStringList& choices, const Get<int>& get,
                       const Set<int>& set);
    void addReadout(const QString& name, const Get<QString>& get);
    void addRemark(const Get<QString>& get);
    /// A row of the caller's own, as wide as the form.
    void addWide(QWidget* widget, std::function<void()> refresh);

signals:
    void refused(const QString& reason);

private:
    QWidget* addPairRow(const QString& name, double most, const QString& placeholder,
                        const Get<std::optional<Vec2>>& get, const Set<std::optional<Vec2>>& set);
    QWidget* addRow(const QString& name, QWidget* editor, std::function<void()> refresh);
    NumberEdit* makeNumberEdit(const QString& name, double least, double most);

    QFormLayout* m_layout;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace carom
