#pragma once

#include "engine/commands/command.h"
#include "engine/profiles/profile.h"
#include "views/common/dialog.h"
#include "views/common/jobs.h"

class QTimer;

namespace rl {

class LoadRecorder;
class Unlock;

/// One connection as views see it. GUI thread only; nothing here blocks. It outlives the views that it is given to.
class Workspace : public QObject {
    Q_OBJECT
public:
    enum class State { Closed, Opening, Open, Failed };

    explicit Workspace(Profile profile, QObject *parent = nullptr);
    /// Stops all jobs. The connection closes in the background: see Workers::allClosed().
    ~Workspace() override;

    /// Starts to connect, unless it is open or opening.
    void open();
    /// The same with a connection that is open already. A read-only profile guards that one too.
    void open(std::shared_ptr<Connection> connection);
    State state() const { return m_state; }
    /// Why opening, or the latest refresh(), failed.
    const std::optional<Error> &error() const { return m_error; }
    /// Why an open cluster has stopped answering. It is asked again by itself; stateChanged() follows each change.
    const std::optional<Error> &silence() const { return m_silence; }

    const Profile &profile() const { return m_profile; }
    QString name() const;
    /// False while a read-only profile is unlocked. accessChanged() follows each change.
    bool isReadOnly() const { return m_profile.readOnly && !m_unlocked; }
    /// Lets changes through a read-only profile for that long. What run() has begun by then is finished, so that no
    /// table is left disabled halfway; all other work fails at its next write.
    void unlock(std::chrono::milliseconds time);
    void lock();
    /// Lets raw changes through to that Phoenix table of a cluster, until the connection closes.
    void overridePhoenix(const TableName &table);
    /// Zero unless it is unlocked.
    std::chrono::milliseconds unlockedFor() const;
    /// Null until it is open. On the GUI thread, call only whyNot() and whyNotOption().
    const std::shared_ptr<Connection> &connection() const { return m_connection; }
    /// Null until it is open. It records for as long as the workspace lives.
    const std::shared_ptr<LoadRecorder> &recorder() const { return m_recorder; }
    Workers &workers() { return m_workers; }

    /// As they were last read, sorted by name. tablesChanged() follows each change.
    const std::vector<NamespaceDescriptor> &namespaces() const { return m_namespaces; }
    const std::vector<TableSummary> &tables() const { return m_tables; }
    /// Null when there is no such table.
    const TableSummary *findTable(const TableName &table) const;
    /// Reads both lists again.
    void refresh();

    /// Runs `work(Connection &, const Task &)` on a worker, with Origin::Browsing; it must own its inputs. Then, if
    /// `receiver` still lives, calls `done(result)` or `failed(error)`. Keep the Request: dropping it cancels the work.
    template <typename Work, typename Done>
    [[nodiscard]] Request read(QObject *receiver, Work work, Done done, ErrorHandler failed) {
        return Request(m_workers.start({}, Origin::Browsing, receiver, connected(std::move(work)), std::move(done),
                                       std::move(failed)));
    }

    /// The same for work that changes something or takes long, with Origin::Application. The status line lists it with
    /// a Stop button. It goes on when `receiver` dies, unless the Job is put in a Request.
    template <typename Work, typename Done>
    Job *start(const QString &title, QObject *receiver, Work work, Done done, ErrorHandler failed) {
        return m_workers.start(title, Origin::Application, receiver, connected(std::move(work)), std::move(done),
                               std::move(failed));
    }

    /// Runs commands in order as one job, up to the first that fails, and calls record() for each that succeeded.
    Job *run(std::vector<Command> commands, QObject *receiver = nullptr, std::function<void()> done = {},
             ErrorHandler failed = {});
    Job *run(Command command, QObject *receiver = nullptr, std::function<void()> done = {}, ErrorHandler failed = {});

    /// With this connection's name, colour and hosts filled in.
    Confirmation about(Confirmation confirmation) const;
    /// Opens a ConfirmDialog over `parent`, and runs the command if the user agrees. It fills in the connection and
    /// the shell text.
    void confirmAndRun(Confirmation confirmation, const Command &command, QWidget *parent,
                       std::function<void()> done = {}, ErrorHandler failed = {});

    /// For a change made without run(): adds it to the activity log and emits the signals that it calls for.
    void record(const Command &command);
    /// For cells that were written in a way that no command describes.
    void announceData(const TableName &table) { emit dataChanged(table); }
    /// The latest changes, to show. ActivityLog has them all, as a shell script that replays them.
    const QString &activity() const { return m_activity; }

signals:
    void stateChanged();
    void accessChanged();
    /// namespaces() or tables() differ from before.
    void tablesChanged();
    /// The table was created, altered, enabled, disabled or truncated.
    void tableChanged(const rl::TableName &table);
    void tableDropped(const rl::TableName &table);
    /// Its cells were written, deleted or truncated.
    void dataChanged(const rl::TableName &table);
    /// It was flushed, compacted, split or truncated.
    void regionsChanged(const rl::TableName &table);
    /// These lines were added to activity().
    void logged(const QString &lines);

private:
    template <typename Work>
    auto connected(Work work) const {
        return [connection = m_connection, work = std::move(work)](const Task &task) mutable {
            return work(require(connection), task);
        };
    }
    static Connection &require(const std::shared_ptr<Connection> &connection);
    void openWith(std::shared_ptr<Connection> given);
    void watch();
    void log(const Command &command, const QString &text);

    Profile m_profile;
    State m_state = State::Closed;
    std::optional<Error> m_error;
    std::optional<Error> m_silence;
    std::shared_ptr<Unlock> m_unlock;
    bool m_unlocked = false;
    QTimer *m_expiry;
    std::shared_ptr<Connection> m_unguarded;
    std::shared_ptr<Connection> m_connection;
    std::shared_ptr<LoadRecorder> m_recorder;
    std::vector<NamespaceDescriptor> m_namespaces;
    std::vector<TableSummary> m_tables;
    QString m_activity;
    Workers m_workers;
    Request m_listing;
};

} // namespace rl
