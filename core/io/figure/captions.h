#pragma once

#include "core/io/figure/sheet.h"

/// What goes under the picture. Each makes the sheet taller.
namespace carom {

/// A sample and the name of each labelled object in the picture.
void addLegend(const Scene& scene, std::span<const Key> shown, Typesetter& typesetter,
               Sheet& sheet);

const QString& textOfNote(const Object& note);
void addNotes(const Scene& scene, std::span<const Key> notes, Typesetter& typesetter, Sheet& sheet);

void addWorking(const Working& working, Typesetter& typesetter, Sheet& sheet);

} // namespace carom
