#pragma once

#include <cstddef>
#include <ostream>
#include <string>
#include <vector>

namespace carom::bench {

/// A seeded scene or level of any size. It is drawn for a ball of radius 5, which is clear at
/// (24, 24), and lies in the square from the origin to (width, width).
struct InputKind {
    const char* name;
    const char* extension;
    /// Writes about that many edges, and returns the width.
    double (*write)(std::ostream& file, std::size_t edges);
    bool isSlow = false; // at the largest size, which is then run only when asked for
};

const std::vector<InputKind>& inputKinds();

/// A scene that shuts a ball in with a level, since a level has no ball of its own to trace.
void writeSceneRound(std::ostream& file, const std::string& levelFile, double width);

} // namespace carom::bench
