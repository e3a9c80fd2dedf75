#pragma once

#include "engine/keys/design.h"

namespace rl::keys {

inline constexpr std::size_t maxDesignBytes = 8 << 20;

/// Reads and validates a design. `origin` names the text in errors, which give the line.
/// Throws Error: InvalidArgument; NewerFormat.
Design parseDesign(std::string_view yaml, const Text &origin = Text("The design"));
Design parseDesign(std::string_view yaml, const std::string &path);
/// What parseDesign() reads. Settings that have their default, or that a kind ignores, are left out.
std::string designText(const Design &design);

/// Also throws Error: NotFound, Io.
Design loadDesign(const std::string &path);
/// Whether the file is a design with comments, which saveDesign() would drop. False for one that cannot be loaded.
bool hasComments(const std::string &path);
/// Replaces the file atomically. Throws Error: InvalidArgument as Design::validate() does; Io; NewerFormat when a later
/// release wrote the file that is there.
void saveDesign(const std::string &path, const Design &design);

/// A design that ships with the program.
struct SampleDesign {
    std::string_view id; ///< Its file's name in resources/designs, without ".yaml": "calls", "orders-salted", ...
    std::string_view yaml;
};
/// Sorted by id.
const std::vector<SampleDesign> &sampleDesigns();
/// Throws Error: NotFound.
Design sampleDesign(std::string_view id);

} // namespace rl::keys
