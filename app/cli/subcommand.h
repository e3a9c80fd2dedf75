#pragma once

#include "app/cli/words.h"
#include "engine/profiles/profile.h"

#include <functional>

namespace rl::cli {

enum ExitStatus : int { Success = 0, Failure = 1, WrongUsage = 2 };

/// An Error that ends the program with WrongUsage. Any other exception ends it with Failure. Both are printed.
class UsageError : public Error {
public:
    using Error::Error;
    explicit UsageError(const Error &error) : Error(error) {}
};

/// Runs a check of what the user typed, and gives its result. An Error with the code InvalidArgument becomes a
/// UsageError.
template <typename Check>
auto checkUsage(const Check &check) {
    try {
        return check();
    } catch (const Error &error) {
        if (error.code() == Code::InvalidArgument)
            throw UsageError(error);
        throw;
    }
}

/// One argument of a subcommand, and the variable that receives it.
struct Argument {
    std::string name;      ///< "FILE" is positional; "--family" is an option.
    std::string valueName; ///< For the help of an option that takes a value.
    Text help;
    /// A plain string is required; a bool is a flag; a list takes any number of words.
    std::variant<std::string *, std::optional<std::string> *, bool *, std::vector<std::string> *> target;
};

/// A command of regionlens-cli. To add one, give it a NAME_command.cpp and a line in subcommands.cpp.
struct Subcommand {
    std::string name;
    Text summary; ///< An empty one hides it from the help, as for the entry point of a child process.
    std::vector<Argument> arguments;
    /// Runs once the arguments are filled in; let it own their variables. A QCoreApplication exists.
    std::function<ExitStatus(const Where &)> run;
};

std::vector<Subcommand> subcommands();
/// The flags that may stand before or after any command.
std::vector<Argument> commonFlags(Where &where, std::optional<std::string> &language);

/// resolveProfile(), with contradictory flags as a UsageError.
inline Profile profileAt(const Where &where) {
    return checkUsage([&] { return resolveProfile(where); });
}

/// A Call that the next Ctrl-C or SIGTERM stops. A further one ends the process, unless this has been called again in
/// between, as an interactive shell does for each statement. Until the first call, signals act as they always do.
/// No signal is blocked and no descriptor is inherited, so a child process starts clean.
Call interruptibleCall();

} // namespace rl::cli
