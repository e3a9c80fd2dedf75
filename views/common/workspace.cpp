#include "views/common/workspace.h"

#include "engine/load/load_recorder.h"
#include "engine/profiles/read_only.h"
#include "views/common/activity_log.h"
#include "views/common/format.h"
#include "views/common/phoenix_override.h"

#include <QTimer>

#include <future>

namespace rl {
namespace {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

struct Listing {
    std::vector<NamespaceDescriptor> namespaces;
    std::vector<TableSummary> tables;
};

Listing list(Connection &connection, const Call &call) {
    Listing listing{connection.namespaces(call), connection.tables(call)};
    std::ranges::sort(listing.tables, {}, &TableSummary::name);
    return listing;
}

/// Ready once all former workspaces on that store or cluster have let go of it. GUI thread only.
std::shared_future<void> &releaseOf(const Profile &profile) {
    static std::map<std::string, std::shared_future<void>> releases;
    return releases[locationOf(profile)];
}

void await(const std::shared_future<void> &release, const Call &call) {
    while (release.valid() && release.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        call.check();
}

QString titleOf(const Command &command) {
    using namespace command;
    using W = Workspace;
    return std::visit(
        Overloaded{
            [](const CreateTable &c) { return W::tr("Creating %1").arg(toQString(c.table.name)); },
            [](const AlterTable &c) { return W::tr("Altering %1").arg(toQString(c.after.name)); },
            [](const EnableTable &c) { return W::tr("Enabling %1").arg(toQString(c.table)); },
            [](const DisableTable &c) { return W::tr("Disabling %1").arg(toQString(c.table)); },
            [](const TruncateTable &c) { return W::tr("Truncating %1").arg(toQString(c.table)); },
            [](const DropTable &c) { return W::tr("Dropping %1").arg(toQString(c.table)); },
            [](const CreateNamespace &c) { return W::tr("Creating %1").arg(formatBytes(c.space.name)); },
            [](const AlterNamespace &c) { return W::tr("Altering %1").arg(formatBytes(c.after.name)); },
            [](const DropNamespace &c) { return W::tr("Dropping %1").arg(formatBytes(c.name)); },
            [](const Flush &c) { return W::tr("Flushing %1").arg(toQString(c.table)); },
            [](const Split &c) { return W::tr("Splitting %1").arg(toQString(c.table)); },
            [](const Compact &c) { return W::tr("Compacting %1").arg(toQString(c.table)); },
            [](const Merge &c) { return W::tr("Merging regions of %1").arg(toQString(c.table)); },
            [](const Move &c) { return W::tr("Moving a region of %1").arg(toQString(c.table)); },
            [](const Balance &) { return W::tr("Balancing"); },
            [](const SwitchBalancer &) { return W::tr("Switching the balancer"); },
            [](const TakeSnapshot &c) { return W::tr("Taking a snapshot of %1").arg(toQString(c.table)); },
            [](const CloneSnapshot &c) { return W::tr("Creating %1").arg(toQString(c.table)); },
            [](const RestoreSnapshot &c) { return W::tr("Restoring %1").arg(toQString(c.table)); },
            [](const DeleteSnapshot &c) { return W::tr("Deleting the snapshot %1").arg(formatBytes(c.name)); },
            [](const DeleteByPrefix &c) { return W::tr("Deleting from %1").arg(toQString(c.each.table)); },
            [](const Comment &) { return W::tr("Writing a note"); },
            [](const auto &write) { return W::tr("Writing to %1").arg(toQString(write.table)); },
        },
        command);
}

} // namespace

Workspace::Workspace(Profile profile, QObject *parent)
    : QObject(parent), m_profile(std::move(profile)), m_unlock(std::make_shared<Unlock>()), m_expiry(new QTimer(this)) {
    m_expiry->setSingleShot(true);
    m_expiry->setTimerType(Qt::PreciseTimer);
    connect(m_expiry, &QTimer::timeout, this, &Workspace::lock);
    // A worker that writes cells adds its lines to the log by itself. This shows them.
    connect(this, &Workspace::dataChanged, this, [this] { log(command::Comment{}, {}); });
    if (m_profile.isCluster() || m_profile.readOnly) {
        auto *watch = new QTimer(this);
        connect(watch, &QTimer::timeout, this, &Workspace::watch);
        watch->start(std::chrono::seconds(1));
    }
}

Workspace::~Workspace() {
    const auto released = std::make_shared<std::promise<void>>();
    m_workers.close([activity = ActivityLog::of(this), recorder = std::move(m_recorder),
                     connection = std::move(m_connection), unguarded = std::move(m_unguarded), released,
                     former = std::exchange(releaseOf(m_profile), released->get_future())]() mutable {
        recorder.reset();
        connection.reset();
        unguarded.reset();
        await(former, {});
        released->set_value();
    });
}

void Workspace::unlock(std::chrono::milliseconds time) {
    if (!m_profile.readOnly)
        return;
    m_unlock->allowFor(time);
    m_expiry->start(time);
    m_unlocked = true;
    emit accessChanged();
}

void Workspace::lock() {
    m_unlock->allowFor({});
    m_expiry->stop();
    if (std::exchange(m_unlocked, false))
        emit accessChanged();
}

void Workspace::overridePhoenix(const TableName &table) {
    PhoenixOverride::of(this)->allow(table);
}

std::chrono::milliseconds Workspace::unlockedFor() const {
    return m_unlock->timeLeft();
}

void Workspace::watch() {
    // A timer stands still while the computer sleeps.
    if (m_unlocked && unlockedFor().count() == 0)
        lock();
    std::optional<Error> silence = m_recorder ? m_recorder->status().sampleError : std::nullopt;
    if (silence && silence->code() != Code::Unreachable && silence->code() != Code::Timeout)
        silence.reset();
    if (silence.has_value() == m_silence.has_value())
        return;
    m_silence = silence;
    if (!silence)
        refresh();
    emit stateChanged();
}

QString Workspace::name() const {
    return QString::fromStdString(m_profile.name);
}

void Workspace::open() {
    openWith(nullptr);
}

void Workspace::open(std::shared_ptr<Connection> connection) {
    openWith(std::move(connection));
}

void Workspace::openWith(std::shared_ptr<Connection> given) {
    if (m_state == State::Opening || m_state == State::Open)
        return;
    struct Opened {
        std::shared_ptr<Connection> connection;
        std::shared_ptr<LoadRecorder> recorder;
        Listing listing;
    };
    Profile unguarded = m_profile;
    unguarded.readOnly = false;
    unguarded.overridePhoenix = true;
    const auto connect = [profile = unguarded, given = std::move(given),
                          former = releaseOf(m_profile)](const Task &task) {
        // A store stays locked until the workspace that held it has finished closing.
        await(former, task);
        Opened opened{given ? given : openConnection(profile, task)};
        opened.listing = list(*opened.connection, task);
        const bool embedded = std::holds_alternative<EmbeddedStore>(profile.backEnd);
        opened.recorder = std::make_shared<LoadRecorder>(
            opened.connection, loadHistoryPath(profile),
            RecorderOptions{.interval = embedded ? embeddedSampleInterval : clusterSampleInterval});
        return opened;
    };
    const auto done = [this](Opened opened) {
        m_unguarded = PhoenixOverride::of(this)->guard(std::move(opened.connection));
        m_connection = m_profile.readOnly ? readOnlyConnection(m_unguarded, m_profile.name, m_unlock) : m_unguarded;
        m_recorder = std::move(opened.recorder);
        m_namespaces = std::move(opened.listing.namespaces);
        m_tables = std::move(opened.listing.tables);
        m_state = State::Open;
        emit tablesChanged();
        emit stateChanged();
    };
    m_state = State::Opening;
    m_error.reset();
    m_workers.start({}, Origin::Browsing, this, connect, done, [this](const Error &error) {
        m_state = State::Failed;
        m_error = error;
        emit stateChanged();
    });
    emit stateChanged();
}

Connection &Workspace::require(const std::shared_ptr<Connection> &connection) {
    if (!connection)
        throw Error(Code::WrongState, "The connection is not open. Open it in the navigator and try again.");
    return *connection;
}

const TableSummary *Workspace::findTable(const TableName &table) const {
    const auto found = std::ranges::lower_bound(m_tables, table, {}, &TableSummary::name);
    return found != m_tables.end() && found->name == table ? &*found : nullptr;
}

void Workspace::refresh() {
    if (m_state != State::Open)
        return;
    const auto done = [this](Listing listing) {
        if (std::exchange(m_error, std::nullopt))
            emit stateChanged();
        if (listing.namespaces == m_namespaces && listing.tables == m_tables)
            return;
        m_namespaces = std::move(listing.namespaces);
        const std::vector<TableSummary> before = std::exchange(m_tables, std::move(listing.tables));
        emit tablesChanged();
        for (const TableSummary &old : before) {
            if (const TableSummary *now = findTable(old.name); !now)
                emit tableDropped(old.name);
            else if (now->enabled != old.enabled)
                emit tableChanged(old.name);
        }
    };
    m_listing = read(this, list, done, [this](const Error &error) {
        m_error = error;
        emit stateChanged();
    });
}

Job *Workspace::run(Command command, QObject *receiver, std::function<void()> done, ErrorHandler failed) {
    std::vector<Command> commands;
    commands.push_back(std::move(command));
    return run(std::move(commands), receiver, std::move(done), std::move(failed));
}

Job *Workspace::run(std::vector<Command> commands, QObject *receiver, std::function<void()> done, ErrorHandler failed) {
    struct Script {
        std::vector<Command> commands;
        QStringList applied; ///< The text of each command that succeeded.
    };
    // A snapshot that is taken first is not what the job is for.
    const bool precaution = commands.size() > 1 && std::holds_alternative<command::TakeSnapshot>(commands.front());
    const QString title = commands.empty() ? QString() : titleOf(commands[precaution ? 1 : 0]);
    const auto script = std::make_shared<Script>(Script{std::move(commands)});

    const auto work = [script, granted = unlockedFor().count() > 0 ? m_unguarded : nullptr](Connection &guarded,
                                                                                            const Task &task) {
        Connection &connection = granted ? *granted : guarded;
        for (const Command &command : script->commands) {
            task.check();
            const QString text = QString::fromStdString(shellText(command));
            rl::run(command, connection, task);
            script->applied.append(text);
            task.progress(script->applied.size(), std::ssize(script->commands));
        }
    };
    const auto logApplied = [this, script] {
        const QStringList applied = std::exchange(script->applied, {});
        for (qsizetype index = 0; index < applied.size(); ++index)
            log(script->commands[static_cast<std::size_t>(index)], applied[index]);
    };
    const auto succeeded = [logApplied, receiver = QPointer(receiver), done = std::move(done)] {
        logApplied();
        if (receiver && done)
            done();
    };
    const auto stopped = [this, logApplied, title, receiver = QPointer(receiver),
                          failed = std::move(failed)](const Error &error) {
        logApplied();
        // A command of several steps may have taken some of them.
        refresh();
        if (receiver && failed)
            failed(error);
        else if (error.code() != Code::Stopped)
            emit m_workers.jobFailed(title, error);
    };
    Job *job = start(title, this, work, succeeded, stopped);
    // What was applied belongs in the log also when a Request has dropped the reply.
    connect(job, &Job::finished, this, logApplied);
    return job;
}

Confirmation Workspace::about(Confirmation confirmation) const {
    confirmation.connection = name();
    confirmation.colour = m_profile.colour;
    if (m_profile.isCluster())
        confirmation.hosts = QString::fromStdString(locationOf(m_profile));
    return confirmation;
}

void Workspace::confirmAndRun(Confirmation confirmation, const Command &command, QWidget *parent,
                              std::function<void()> done, ErrorHandler failed) {
    confirmation.command = QString::fromStdString(shellText(command));
    auto *dialog = new ConfirmDialog(about(confirmation), parent);
    connect(dialog, &QDialog::accepted, this,
            [this, command, parent, done = std::move(done), failed = std::move(failed)] {
                run(command, parent, done, failed);
            });
    dialog->open();
}

void Workspace::record(const Command &command) {
    log(command, QString::fromStdString(shellText(command)));
}

void Workspace::log(const Command &command, const QString &text) {
    const std::shared_ptr<ActivityLog> activity = ActivityLog::of(this);
    activity->add(command, text);
    if (const QString lines = activity->takeUnshown(); !lines.isEmpty()) {
        m_activity += lines;
        ActivityLog::keepEnd(m_activity);
        emit logged(lines.chopped(1));
    }
    if (activity->claimSpill()) {
        m_workers.start(
            {}, Origin::Browsing, this, [activity](const Task &) { activity->spill(); }, [] {},
            [this](const Error &error) { emit m_workers.jobFailed(tr("Keeping the activity log"), error); });
    }

    // The lists change at once, so that whoever ran the command finds them up to date.
    const auto listsChanged = [this] {
        refresh();
        emit tablesChanged();
    };
    const auto setEnabled = [&](const TableName &table, bool enabled) {
        const auto place = std::ranges::lower_bound(m_tables, table, {}, &TableSummary::name);
        if (findTable(table))
            place->enabled = enabled;
        else
            m_tables.insert(place, {table, enabled});
        listsChanged();
        emit tableChanged(table);
    };
    const auto dropNamespace = [this](const std::string &space) {
        std::erase_if(m_namespaces, [&](const NamespaceDescriptor &known) { return known.name == space; });
    };
    using namespace command;
    std::visit(Overloaded{
                   [&](const CreateTable &c) { setEnabled(c.table.name, true); },
                   [&](const AlterTable &c) { emit tableChanged(c.after.name); },
                   [&](const EnableTable &c) { setEnabled(c.table, true); },
                   [&](const DisableTable &c) { setEnabled(c.table, false); },
                   [&](const TruncateTable &c) {
                       setEnabled(c.table, true);
                       emit regionsChanged(c.table);
                       emit dataChanged(c.table);
                   },
                   [&](const DropTable &c) {
                       std::erase_if(m_tables, [&](const TableSummary &known) { return known.name == c.table; });
                       listsChanged();
                       emit tableDropped(c.table);
                   },
                   [&](const CreateNamespace &c) {
                       dropNamespace(c.space.name);
                       m_namespaces.push_back(c.space);
                       std::ranges::sort(m_namespaces, {}, &NamespaceDescriptor::name);
                       listsChanged();
                   },
                   [&](const AlterNamespace &) { refresh(); },
                   [&](const DropNamespace &c) {
                       dropNamespace(c.name);
                       listsChanged();
                   },
                   [&](const Flush &c) { emit regionsChanged(c.table); },
                   [&](const Split &c) { emit regionsChanged(c.table); },
                   [&](const Compact &c) { emit regionsChanged(c.table); },
                   [&](const Merge &c) { emit regionsChanged(c.table); },
                   [&](const Move &c) { emit regionsChanged(c.table); },
                   [&](const CloneSnapshot &c) { setEnabled(c.table, true); },
                   [&](const RestoreSnapshot &c) {
                       setEnabled(c.table, c.disableFirst);
                       emit regionsChanged(c.table);
                       emit dataChanged(c.table);
                   },
                   [&](const DeleteByPrefix &c) { emit dataChanged(c.each.table); },
                   [](const Balance &) {},
                   [](const SwitchBalancer &) {},
                   [](const TakeSnapshot &) {},
                   [](const DeleteSnapshot &) {},
                   [](const Comment &) {},
                   [&](const auto &write) { emit dataChanged(write.table); },
               },
               command);
}

} // namespace rl
