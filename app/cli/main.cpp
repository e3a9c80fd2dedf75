// The only file that includes CLI11, which is slow to compile.
#include "app/cli/painter.h"
#include "app/cli/subcommand.h"

#include <CLI/CLI.hpp>

#include <QCoreApplication>

#include <iostream>

namespace rl::cli {
namespace {

void declare(CLI::App &app, const Argument &argument) {
    const std::string help = argument.help.translated();
    if (bool *const *flag = std::get_if<bool *>(&argument.target)) {
        app.add_flag(argument.name, **flag, help);
        return;
    }
    CLI::Option *option = nullptr;
    if (std::string *const *required = std::get_if<std::string *>(&argument.target)) {
        option = app.add_option(argument.name, **required, help)->required();
    } else if (std::vector<std::string> *const *list = std::get_if<std::vector<std::string> *>(&argument.target)) {
        option = app.add_option(argument.name, **list, help);
    } else {
        auto *target = std::get<std::optional<std::string> *>(argument.target);
        option = app.add_option_function<std::string>(
            argument.name, [target](const std::string &value) { *target = value; }, help);
    }
    option->type_name(argument.valueName);
}

/// Names the first word that no command took, and the known word that is nearest to it.
void refuseLeftovers(const CLI::App &app) {
    const std::vector<std::string> leftovers = app.remaining(true);
    const auto first = std::ranges::find_if(leftovers, [](const std::string &word) { return word != "--"; });
    if (first == leftovers.end())
        return;
    std::vector<std::string> known;
    const std::vector<CLI::App *> chosen = app.get_subcommands();
    for (const CLI::Option *option : app.get_options())
        known.push_back(option->get_name());
    for (const CLI::App *command : app.get_subcommands(nullptr)) {
        if (chosen.empty() && !command->get_group().empty())
            known.push_back(command->get_name());
        if (!command->parsed())
            continue;
        for (const CLI::Option *option : command->get_options([](const auto *each) { return each->nonpositional(); }))
            known.push_back(option->get_name());
    }
    if (const auto nearest = nearestWord(*first, known))
        throw UsageError(Code::InvalidArgument, "Unexpected argument %1. Did you mean %2?", *first, *nearest);
    throw UsageError(Code::InvalidArgument, "Unexpected argument %1.", *first);
}

/// The help and the parser's errors need the language before the arguments are parsed.
Language languageAmong(std::span<char *const> words) {
    constexpr std::string_view flag = "--language=";
    for (std::size_t at = 1; at < words.size() && words[at] != std::string_view("--"); ++at) {
        const std::string_view word = words[at];
        if (word.starts_with(flag))
            return languageNamed(word.substr(flag.size())).value_or(Language::System);
        if (word == "--language" && at + 1 < words.size())
            return languageNamed(words[at + 1]).value_or(Language::System);
    }
    return Language::System;
}

void translateFrame(CLI::App &app) {
    app.option_defaults()->group(Text("Options").translated());
    app.set_help_flag("-h,--help", Text("Print this help").translated());
    app.set_version_flag("--version", "RegionLens " REGIONLENS_VERSION, Text("Print the version").translated());
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.get_formatter()->label("Usage", Text("Usage").translated());
    app.get_formatter()->label("Positionals", Text("Arguments").translated());
}

/// CLI11 has only English, which starts with the argument's name.
Text complaintOf(const CLI::ParseError &error) {
    const std::string_view words = error.what();
    const std::string_view name = words.substr(0, words.find_first_of(": "));
    if (words.ends_with(" is required"))
        return Text("%1 is required.", name);
    if (words.ends_with(" missing"))
        return Text("%1 needs a value.", name);
    if (words.find("At Most") != std::string_view::npos)
        return Text("Give %1 only once.", name);
    return Text("The arguments cannot be read: %1.", words);
}

ExitStatus dispatch(int argc, char **argv) {
    CLI::App app(Text("RegionLens without a window.").translated(), "regionlens-cli");
    translateFrame(app);
    app.require_subcommand(0, 1)->allow_extras()->fallthrough();
    Where where;
    std::optional<std::string> language;
    for (const Argument &flag : commonFlags(where, language))
        declare(app, flag);
    const std::vector<Subcommand> commands = subcommands();
    for (const Subcommand &command : commands) {
        const std::string summary = command.summary.translated();
        CLI::App *parser = app.add_subcommand(command.name, summary);
        parser->get_help_ptr()->group(app.option_defaults()->get_group());
        parser->footer(Text("For the flags that choose a store or a cluster, see regionlens-cli --help.").translated());
        parser->group(summary.empty() ? "" : Text("Commands").translated());
        for (const Argument &argument : command.arguments)
            declare(*parser, argument);
    }

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success &request) {
        app.exit(request);
        return Success;
    } catch (const CLI::ParseError &error) {
        throw UsageError(Code::InvalidArgument, complaintOf(error));
    }
    refuseLeftovers(app);
    if (language && !languageNamed(*language))
        throw UsageError(Code::InvalidArgument, "--language takes system, en or zh_CN, not '%1'.",
                         displayBytes(*language));
    for (const Subcommand &command : commands) {
        if (app.got_subcommand(command.name))
            return command.run(where);
    }
    std::cerr << app.help();
    return WrongUsage;
}

/// Only a picture needs fonts, and with them Qt's graphical start-up.
std::unique_ptr<QCoreApplication> makeApplication(int argc, char **argv) {
    static int nameOnly = 1; // Qt would take options of its own out of the arguments.
    if (std::none_of(argv, argv + argc, [](std::string_view word) { return word.starts_with("--png"); }))
        return std::make_unique<QCoreApplication>(nameOnly, argv);
    return painter().makeApplication(nameOnly, argv);
}

} // namespace
} // namespace rl::cli

int main(int argc, char **argv) {
    using namespace rl::cli;
    std::unique_ptr<QCoreApplication> application;
    try {
        const rl::Language language = languageAmong({argv, static_cast<std::size_t>(argc)});
        chooseLanguage(language);
        application = makeApplication(argc, argv);
        chooseLanguage(language); // Now for Qt too.
        const ExitStatus status = dispatch(argc, argv);
        if (!std::cout.flush())
            throw rl::Error(rl::Code::Io, "Cannot write to standard output.");
        return status;
    } catch (const UsageError &error) {
        tell(error.text(), "regionlens-cli: ");
        tell(rl::Text("For the usage, add --help."));
        return WrongUsage;
    } catch (...) {
        tell(rl::Error::current().text(), "regionlens-cli: ");
        return Failure;
    }
}
