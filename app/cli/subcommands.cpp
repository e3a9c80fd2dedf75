#include "app/cli/bulk_load_command.h"
#include "app/cli/check_command.h"
#include "app/cli/copy_commands.h"
#include "app/cli/design_commands.h"
#include "app/cli/export_commands.h"
#include "app/cli/hfile_command.h"
#include "app/cli/hotspots_command.h"
#include "app/cli/import_command.h"
#include "app/cli/record_command.h"
#include "app/cli/shell_command.h"
#include "app/cli/sql_command.h"
#include "app/cli/subcommand.h"

namespace rl::cli {

std::vector<Subcommand> subcommands() {
    return {analyzeCommand(),
            bulkLoadCommand(),
            checkCommand(),
            compareCommand(),
            copyCommand(),
            countCommand(),
            exportCommand(),
            hfileCommand(),
            hotspotsCommand(),
            importCommand(),
            recordCommand(),
            shellCommand(),
            shellInterpreterCommand(),
            simulateCommand(),
            sqlCommand(),
            verifyCommand()};
}

std::vector<Argument> commonFlags(Where &where, std::optional<std::string> &language) {
    return {
        {"--profile", "NAME", Text("A profile of profiles.yaml; by default Local, an embedded store"), &where.profile},
        {"--data", "DIR", Text("An embedded store in this folder, made if absent"), &where.data},
        {"--zookeeper", "HOST[:PORT],...", Text("A cluster, by its ZooKeeper quorum"), &where.zookeeper},
        {"--registry", "HOST[:PORT],...", Text("A cluster, by its masters (HBase 2.3 or later)"), &where.registry},
        {"--override-phoenix", "", Text("Allow raw changes to the tables that Phoenix maintains"),
         &where.overridePhoenix},
        {"--language", "system|en|zh_CN", Text("Of help, messages and reports; by default the locale's"), &language},
    };
}

} // namespace rl::cli
