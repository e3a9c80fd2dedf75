#pragma once

#include "engine/keys/design.h"

namespace rl::keylab {

/// keys::sampleDesign(), with its name, its notes and its queries' names in the user's language.
keys::Design translatedSample(std::string_view id);

} // namespace rl::keylab
