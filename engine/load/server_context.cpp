#include "engine/load/server_context.h"

#include "engine/model/connection.h"

namespace rl {

DiagnosisContext readServerContext(Connection &connection, const Call &call) {
    DiagnosisContext context{.health = connection.serverHealth(call)};
    for (const ServerHealth &server : context.health) {
        if (!server.error)
            context.servers.push_back(server.name);
    }
    return context;
}

} // namespace rl
