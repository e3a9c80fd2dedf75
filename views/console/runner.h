#pragma once

#include "engine/shell/session.h"
#include "views/common/theme.h"
#include "views/common/workspace.h"

class QTimer;

namespace rl::console {

/// Runs a shell session on a workspace's workers, a piece at a time. The script waits for the window to take its
/// output, so it can neither flood it nor fill the memory. Its changes are recorded in the workspace.
class Runner : public QObject {
    Q_OBJECT
public:
    /// The rest of a longer line is left out.
    static constexpr std::size_t maxLineBytes = 4000;

    /// `program` is as in SessionOptions. Questions open over `parent`.
    Runner(Workspace *workspace, std::string program, QWidget *parent);

    bool isRunning() const { return m_request.isRunning(); }
    /// Whether the lines so far are the start of a statement.
    bool isIncomplete() const { return !m_unfinished.isEmpty(); }

    /// Each needs an open workspace and no run under way. `columns` is the width of the output.
    void runTyped(const QString &lines, int columns);
    void runFile(const QString &path, int columns);
    /// Stops the run, or forgets an unfinished statement.
    void interrupt();

signals:
    /// Any part of a line, or many lines.
    void printed(const QString &text, rl::Tone tone);
    /// All lines of what was typed, once it is whole.
    void statementTyped(const QString &statement);
    void finished(const rl::shell::Result &result);

private:
    class Mailbox;
    void start(const QString &title, int columns, std::function<shell::Result(Mailbox &, const Task &)> work);
    void collect();
    void ask(const Command &command);
    void finish(const shell::Result &result);

    Workspace *m_workspace;
    std::shared_ptr<Mailbox> m_mailbox;
    QTimer *m_collecting;
    Request m_request;
    QPointer<ConfirmDialog> m_question;
    QString m_unfinished;
    int m_questionsAsked = 0;
};

} // namespace rl::console
