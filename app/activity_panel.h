#pragma once

#include "views/common/workspace.h"

namespace rl {

/// The changes made through one workspace, as a shell script to copy or save.
class ActivityPanel : public QWidget {
    Q_OBJECT
public:
    ActivityPanel();

    /// It may be null.
    void setWorkspace(Workspace *workspace);

signals:
    void closeRequested();

private:
    void append(const QString &lines);
    void copy();
    void chooseFile();
    void save(const QString &path);

    QPointer<Workspace> m_workspace;
    QLabel *m_connection;
    QPushButton *m_copy;
    QPushButton *m_save;
    Banner *m_banner;
    QPlainTextEdit *m_text;
};

} // namespace rl
