#pragma once

#include "core/drawing/page.h"

namespace carom {

/// Passes the body of whatever is illustrated on it to a page, in another style.
class RestyledFigure : public Figure {
public:
    explicit RestyledFigure(Page& page) : m_page(page) {}

    double pixel() const override { return m_page.pixel(); }
    std::optional<Box> visible() const override { return m_page.visible(); }
    void shape(const Shape& shape, const Style& style) override
    {
        if (makeRoom())
            m_page.shape(shape, restyled(style));
    }
    void arrow(const Arrow& arrow, const Style& style) override
    {
        if (makeRoom())
            m_page.arrow(arrow, restyled(style));
    }

protected:
    virtual Style restyled(Style style) const = 0;
    /// Called before each mark, which is left out if it returns false.
    virtual bool makeRoom() { return true; }

    Page& page() const { return m_page; }

private:
    Page& m_page;
};

} // namespace carom
