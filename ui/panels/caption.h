#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace carom {

/// The scene's title and description, above the canvas. Hidden if it has neither.
class Caption : public QWidget {
    Q_OBJECT

public:
    explicit Caption(const Document& document, QWidget* parent = nullptr);
};

} // namespace carom
