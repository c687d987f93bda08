#pragma once

#include "core/io/level/svg/document.h"

namespace carom::svg {

/// A CSS selector of tags, classes, ids, attributes and combinators.
class Selector {
public:
    /// Nothing for one that uses other features.
    static std::optional<Selector> parse(const QString& text);

    /// Told the cost of each comparison, since backtracking can take long.
    using OnSteps = std::function<void(quint64)>;

    bool matches(const Element& element, const OnSteps& onSteps) const;
    int specificity() const { return m_specificity; }
    /// One of keysOf() of every element that it matches.
    const QString& key() const { return m_key; }
    static QStringList keysOf(const Element& element);

private:
    struct Test {
        QString attribute;
        QString comparison; // such as "~="; empty for mere presence
        QString value;

        bool passes(const Element& element) const;
    };
    struct Compound {
        QChar combinator; // to the compound before it
        QString tag;
        std::vector<Test> tests;
    };

    bool matchesUpTo(std::size_t last, const Element& element, const OnSteps& onSteps) const;

    std::vector<Compound> m_compounds;
    QString m_key;
    int m_specificity = 0;
};

} // namespace carom::svg
