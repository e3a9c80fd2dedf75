#pragma once

#include "engine/model/error.h"

#include <rapidjson/error/error.h>

namespace rl {

/// What RapidJSON's code means, as a sentence. Its own sentences exist only in English.
Text jsonFault(rapidjson::ParseErrorCode code);

} // namespace rl
