#pragma once

#include <QLineEdit>

namespace rl {

/// A line for a path, with a button at its end that opens a chooser.
class PathEdit : public QLineEdit {
    Q_OBJECT
public:
    enum class Use { Folder, Open, Save };
    PathEdit(const QString &objectName, const QString &name, Use use, const QString &filter = {},
             QWidget *parent = nullptr);

    /// As typedPath() reads it.
    std::string path() const;
};

class FolderEdit : public PathEdit {
public:
    FolderEdit(const QString &objectName, const QString &name, QWidget *parent = nullptr)
        : PathEdit(objectName, name, Use::Folder, {}, parent) {}
};

} // namespace rl
