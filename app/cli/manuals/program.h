#pragma once

#include <QList>
#include <QStringList>

namespace rl::manuals {

/// An option or a positional argument.
struct Parameter {
    enum Value { None, Text, File, Folder, Choice };

    QString name;      ///< "--family", or "TABLE" for a positional one.
    QString valueName; ///< Empty for a flag and for a positional one.
    QString help;
    bool required = false;
    bool repeats = false;

    bool isOption() const { return name.startsWith('-'); }
    /// Told by its name: FILE, PATH and DESIGN are files, DIR and FOLDER are folders, and a|b is a choice.
    Value value() const;
    QStringList choices() const { return valueName.split('|'); }
};

/// A program, or one of its commands. A program's options may also follow any of its commands.
struct Command {
    QString name;
    QString summary;
    QList<Parameter> parameters;
    QList<Command> commands;
};

/// regionlens-cli, from the table that it parses by.
Command commandLine();

/// regionlens, from the text of its --help. Throws Error: InvalidArgument if that lists no option.
Command window(const QString &help);

} // namespace rl::manuals
