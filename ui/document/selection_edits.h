#pragma once

#include "core/model/edits/offers.h"
#include "ui/document/document.h"

/// What the menus and keys do to the selection. Each edit is one undo step.
namespace carom {

void selectAll(Document& document);
/// The object after the last one selected, or with −1 the one before.
void selectNext(Document& document, int direction);

/// Returns false if it was cancelled.
bool deleteSelection(Document& document);
void nudgeSelection(Document& document, const Vec2& offset);
void duplicateSelection(Document& document, const Vec2& offset);
/// Brings the first of two objects' nearest end to the second, and joins them there.
void joinSelection(Document& document);
void unjoinSelection(Document& document);

void changeSelection(Document& document, const QString& name,
                     const std::function<void(Object&)>& change);

/// Lets the labels find their own places again.
void releaseLabels(Document& document);

/// Sets the flag on all of the selection, or clears it if all have it.
void toggleSelectionFlag(Document& document, bool Object::*flag, const QString& name);

/// The clipboard holds a scene as text, so it can also be pasted into a file. Returns false if
/// it was cancelled.
bool copySelection(const Document& document);
/// The copies are moved by `offset` if their originals are in the scene. Returns why it cannot
/// paste, or nothing.
QString paste(Document& document, const Vec2& offset);

void build(Document& document, const Offer& offer);

} // namespace carom
