#pragma once

#include "engine/platform/process.h"
#include "engine/profiles/profile.h"

namespace rl {

/// What the command line asks the window to open.
struct Launch {
    Profile profile = localProfile();
    bool listed = true; ///< False for a profile made from a flag, which profiles.yaml does not hold.
    bool demo = false;
    std::optional<TableName> table;
    std::string file;                                  ///< A design or an HFile.
    std::string interpreter = platform::ownExecutable; ///< The program that evaluates the console's Ruby.
};

/// With no flag the window opens even when profiles.yaml is broken, so that it can report that. Local is then
/// read-only, since the file may have guarded it. Throws what resolveProfile() throws.
inline Profile profileToOpen(const Where &where) {
    try {
        return resolveProfile(where);
    } catch (const Error &) {
        if (where.profile || !where.isListed())
            throw;
    }
    Profile local = localProfile();
    local.readOnly = true;
    return local;
}

} // namespace rl
