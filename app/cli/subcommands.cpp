#include "app/cli/import_command.h"
#include "app/cli/record_command.h"
#include "app/cli/shell_command.h"
#include "app/cli/subcommand.h"

namespace rl::cli {

std::vector<Subcommand> subcommands() {
    return {importCommand(), recordCommand(), shellCommand(), shellInterpreterCommand()};
}

} // namespace rl::cli
