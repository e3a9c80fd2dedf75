#include "app/cli/manuals/program.h"

#include "app/cli/subcommand.h"

#include <QRegularExpression>

namespace rl::manuals {
namespace {

QList<Parameter> parametersOf(const std::vector<cli::Argument> &arguments) {
    QList<Parameter> parameters;
    for (const cli::Argument &argument : arguments) {
        parameters.append(Parameter{.name = QString::fromStdString(argument.name),
                                    .valueName = QString::fromStdString(argument.valueName),
                                    .help = QString::fromStdString(argument.help.english()),
                                    .required = std::holds_alternative<std::string *>(argument.target),
                                    .repeats = std::holds_alternative<std::vector<std::string> *>(argument.target)});
    }
    return parameters;
}

} // namespace

Parameter::Value Parameter::value() const {
    const QString &word = isOption() ? valueName : name;
    if (word.isEmpty())
        return None;
    if (word == "FILE" || word == "PATH" || word == "DESIGN")
        return File;
    if (word == "DIR" || word == "FOLDER")
        return Folder;
    return word.contains('|') ? Choice : Text;
}

Command commandLine() {
    Where where;
    std::optional<std::string> language;
    Command program{.name = "regionlens-cli", .parameters = parametersOf(cli::commonFlags(where, language))};
    program.parameters.append(Parameter{.name = "--help", .help = "Print the help of the program, or of a command"});
    program.parameters.append(Parameter{.name = "--version", .help = "Print the version"});
    for (const cli::Subcommand &command : cli::subcommands()) {
        const QString summary = QString::fromStdString(command.summary.english());
        if (!summary.isEmpty())
            program.commands.append(
                Command{QString::fromStdString(command.name), summary, parametersOf(command.arguments)});
    }
    return program;
}

Command window(const QString &help) {
    const QRegularExpression line(R"(^  (?:-\w, )?(--[\w-]+|[A-Z]+)(?: (\S+) )? +(.+)$)",
                                  QRegularExpression::MultilineOption);
    Command program{.name = "regionlens"};
    for (const QRegularExpressionMatch &match : line.globalMatch(help))
        program.parameters.append(Parameter{match.captured(1), match.captured(2), match.captured(3)});
    if (program.parameters.isEmpty())
        throw Error(Code::InvalidArgument, "regionlens --help lists no option.");
    return program;
}

} // namespace rl::manuals
