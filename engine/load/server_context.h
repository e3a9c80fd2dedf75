#pragma once

#include "engine/load/diagnosis.h"
#include "engine/model/call.h"

namespace rl {

class Connection;

/// Asks every server for its health. Those that answer are the live ones. It blocks, and throws Error.
DiagnosisContext readServerContext(Connection &connection, const Call &call);

} // namespace rl
