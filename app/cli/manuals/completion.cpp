#include "app/cli/manuals/completion.h"

namespace rl::manuals {
namespace {

constexpr const char *bashTemplate =
    R"bash(# Sets `kind` to what is typed for $2 of the command $1. $2 is an option, the number of an argument, or "-".
_%1_kind() {
    case "$1 $2" in
%2    *) kind= ;;
    esac
}

_%1() {
    local cur prev words cword split command= kind position=1 index
    _init_completion -s -n : || return
    for ((index = 1; index < cword; ++index)); do
        if [[ ${words[index]} == --* ]]; then
            _%1_kind "$command" "${words[index]}"
            [[ -z $kind ]] || ((++index))
        elif [[ -z $command ]]; then
            command=${words[index]}
        else
            ((++position))
        fi
    done
    kind=
    [[ $prev != --* ]] || _%1_kind "$command" "$prev"
    if [[ -z $kind && $cur == -* ]]; then
        _%1_kind "$command" -
    elif [[ -z $kind ]]; then
        _%1_kind "$command" $position
    fi
    case $kind in
    FILE) _filedir ;;
    FOLDER) _filedir -d ;;
    TEXT) ;;
    *) mapfile -t COMPREPLY < <(compgen -W "$kind" -- "$cur") ;;
    esac
}
complete -F _%1 %1
)bash";

constexpr const char *zshCommands = R"zsh(local curcontext=$curcontext state line
_arguments -C $common '(-)1:command:->command' '(-)*::argument:->argument' && return
case $state-$line[1] in
command-*)
    local commands=(%1)
    _describe command commands
    ;;
%2esac
)zsh";

QString bashKind(const Parameter &parameter) {
    switch (parameter.value()) {
    case Parameter::File:
        return "FILE";
    case Parameter::Folder:
        return "FOLDER";
    case Parameter::Choice:
        return parameter.choices().join(' ');
    default:
        return "TEXT";
    }
}

QStringList optionNames(const Command &command) {
    QStringList names;
    for (const Parameter &parameter : command.parameters) {
        if (parameter.isOption())
            names << parameter.name;
    }
    return names;
}

/// The branches of bashTemplate's `case`, for the commands that the pattern matches.
QString bashBranches(const QString &pattern, const Command &command, const QStringList &options) {
    const QString branch = "    %1' %2') kind='%3' ;;\n";
    QString branches = branch.arg(pattern, "-", options.join(' '));
    int position = 0;
    for (const Parameter &parameter : command.parameters) {
        if (parameter.value() != Parameter::None)
            branches += branch.arg(pattern, parameter.isOption() ? parameter.name : QString::number(++position),
                                   bashKind(parameter));
    }
    return branches;
}

QString zshQuoted(QString text) {
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

/// The parameters, as specifications for _arguments.
QString zshArguments(const Command &command) {
    const auto escaped = [](QString text) {
        return text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]").replace(':', "\\:");
    };
    QString words;
    for (const Parameter &parameter : command.parameters) {
        const Parameter::Value value = parameter.value();
        const QString action = value == Parameter::File     ? "_files"
                               : value == Parameter::Folder ? "_files -/"
                               : value == Parameter::Choice
                                   ? '(' + parameter.choices().join(' ') + ')'
                                   : "()"; // With a message instead, Tab would not complete an option.
        QString word = parameter.repeats ? "*" : "";
        if (!parameter.isOption())
            word += QString(":%1:%2").arg(escaped(parameter.help), action);
        else if (value == Parameter::None)
            word += QString("%1[%2]").arg(parameter.name, escaped(parameter.help));
        else
            word += QString("%1=[%2]:%3:%4")
                        .arg(parameter.name, escaped(parameter.help), escaped(parameter.valueName), action);
        words += " \\\n        " + zshQuoted(word);
    }
    return words;
}

QString fishQuoted(QString text) {
    return '\'' + text.replace('\\', "\\\\").replace('\'', "\\'") + '\'';
}

/// One line a parameter, each of which starts with `start`.
QString fishLines(const QString &start, const Command &command) {
    QString lines;
    for (const Parameter &parameter : command.parameters) {
        const Parameter::Value value = parameter.value();
        const QString offer = value == Parameter::File     ? " -F"
                              : value == Parameter::Folder ? " -f -a '(__fish_complete_directories)'"
                              : value == Parameter::Choice ? " -f -a " + fishQuoted(parameter.choices().join(' '))
                                                           : " -f";
        if (parameter.isOption())
            lines += QString("%1 -l %2%3 -d %4\n")
                         .arg(start, parameter.name.mid(2), value == Parameter::None ? QString() : " -r" + offer,
                              fishQuoted(parameter.help));
        else if (value != Parameter::Text)
            lines += start + offer + '\n';
    }
    return lines;
}

} // namespace

QString bashCompletion(const Command &program) {
    QString branches;
    QStringList names;
    for (const Command &command : program.commands) {
        branches += bashBranches(command.name, command, optionNames(command) + optionNames(program));
        names << command.name;
    }
    if (!names.isEmpty())
        branches += QString("    ' 1') kind='%1' ;;\n").arg(names.join(' '));
    branches += bashBranches("*", program, optionNames(program));
    return QString(bashTemplate).arg(program.name, branches);
}

QString zshCompletion(const Command &program) {
    const QString start = QString("#compdef %1\n\nlocal common=(%2)\n").arg(program.name, zshArguments(program));
    if (program.commands.isEmpty())
        return start + "_arguments $common\n";
    QString names;
    QString branches;
    for (const Command &command : program.commands) {
        names += "\n        " + zshQuoted(command.name + ':' + command.summary);
        branches +=
            QString("argument-%1)\n    _arguments $common%2\n    ;;\n").arg(command.name, zshArguments(command));
    }
    return start + QString(zshCommands).arg(names, branches);
}

QString fishCompletion(const Command &program) {
    const QString start = "complete -c " + program.name;
    QString script = start + " -f\n" + fishLines(start, program);
    QStringList names;
    for (const Command &command : program.commands)
        names << command.name;
    if (!names.isEmpty())
        script += QString("\nfunction __%1_needs_command\n    not __fish_seen_subcommand_from %2\nend\n")
                      .arg(program.name, names.join(' '));
    for (const Command &command : program.commands) {
        script += QString("\n%1 -n __%2_needs_command -a %3 -d %4\n")
                      .arg(start, program.name, command.name, fishQuoted(command.summary));
        script += fishLines(QString("%1 -n '__fish_seen_subcommand_from %2'").arg(start, command.name), command);
    }
    return script;
}

} // namespace rl::manuals
