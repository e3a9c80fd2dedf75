#include "app/cli/manuals/man_page.h"

namespace rl::manuals {
namespace {

/// Text that roff prints as it is, also at the start of a line.
QString escaped(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
}

QString bold(const QString &text) {
    return "\\fB" + escaped(text) + "\\fR";
}

QString italic(const QString &text) {
    return "\\fI" + escaped(text) + "\\fR";
}

QString spelling(const Parameter &parameter) {
    if (!parameter.isOption())
        return italic(parameter.name) + (parameter.repeats ? "..." : "");
    return bold(parameter.name) + (parameter.valueName.isEmpty() ? "" : ' ' + italic(parameter.valueName));
}

QString synopsis(const Command &command) {
    QStringList words{bold(command.name)};
    bool options = false;
    for (const Parameter &parameter : command.parameters) {
        if (parameter.required)
            words << spelling(parameter);
        else if (parameter.isOption())
            options = true;
        else
            words << '[' + spelling(parameter) + ']';
    }
    if (options)
        words << '[' + italic("OPTION") + "...]";
    if (!command.commands.isEmpty())
        words << italic("COMMAND") + " ...";
    return words.join(' ');
}

QString list(const Command &command) {
    QString items;
    for (const Parameter &parameter : command.parameters)
        items += QString(".TP\n%1\n%2\n").arg(spelling(parameter), escaped(parameter.help));
    return items;
}

} // namespace

QString manPage(QString page, const Command &program) {
    QString commands;
    for (const Command &command : program.commands) {
        commands += QString(".SS %1\n%2\n.PP\n%3\n%4")
                        .arg(escaped(command.name), synopsis(command), escaped(command.summary), list(command));
    }
    return page.replace("{SYNOPSIS}", synopsis(program))
        .replace("{OPTIONS}\n", list(program))
        .replace("{COMMANDS}\n", commands);
}

} // namespace rl::manuals
