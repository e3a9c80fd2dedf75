#pragma once

#include <QDir>
#include <QUrl>

namespace rl {

/// A path as it is typed, pasted from a terminal or dropped from a file manager: without the blanks around it, with
/// the home folder for a leading "~/", and a file:// address as its file.
inline QString typedPath(const QString &text) {
    const QString typed = text.trimmed();
    if (typed.startsWith("file://"))
        return QUrl(typed).toLocalFile();
    return typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
}

} // namespace rl
