#include "views/console/runner.h"

#include "engine/commands/replay.h"
#include "engine/model/utf8.h"
#include "engine/settings/statement_history.h"
#include "views/common/activity_log.h"
#include "views/common/format.h"
#include "views/console/questions.h"

#include <QCheckBox>
#include <QFile>
#include <QFileInfo>
#include <QTimer>
#include <QVBoxLayout>

#include <condition_variable>
#include <set>

namespace rl::console {
namespace {

using shell::Feed;
using State = shell::Result::State;

/// The window collects this often, and the script waits while it has this much to collect. Lines and changes weigh
/// what they cost the window beyond their bytes.
constexpr std::chrono::milliseconds collectInterval{15};
constexpr std::size_t fullWeight = 32 << 10;
constexpr std::size_t lineWeight = 64;
constexpr std::size_t writeWeight = 128;

/// The table whose cells the command writes; null for any other command.
const TableName *tableWrittenBy(const Command &command) {
    const auto of = []<typename Kind>(const Kind &write) -> const TableName * {
        if constexpr (requires { write.qualifier; })
            return &write.table;
        return nullptr;
    };
    return std::visit(of, command);
}

} // namespace

/// What the worker and the GUI thread share. It is the session's console.
class Runner::Mailbox final : public shell::Console {
public:
    struct Piece {
        std::string text;
        Tone tone;
    };

    Mailbox(std::string program, std::shared_ptr<ActivityLog> log)
        : m_program(std::move(program)), m_log(std::move(log)) {}

    // On the GUI thread.

    void prepare(const std::shared_ptr<Connection> &connection, int columns) {
        if (!m_session)
            m_session.emplace(m_connection = connection, *this, shell::SessionOptions{.program = m_program});
        m_columns = static_cast<std::size_t>(columns);
        asking = true;
    }

    std::vector<Piece> takeOutput() { return take(m_output); }
    std::optional<Command> takeQuestion() { return take(m_question); }

    void recordChanges(Workspace &workspace) {
        for (const TableName &table : take(m_written))
            workspace.announceData(table);
        const std::vector<Command> changes = take(m_changes);
        for (const Command &command : changes)
            workspace.record(command);
        const std::lock_guard lock(m_mutex);
        m_unrecorded -= changes.size();
        m_weight = 0;
        m_changed.notify_all();
    }

    /// The worker runs `first`, and then the command that it asked about.
    void agree(std::vector<Command> first) {
        const std::lock_guard lock(m_mutex);
        m_answer = std::move(first);
        m_changed.notify_all();
    }

    std::atomic<bool> asking = true;
    /// The session still holds lines that the user has given up.
    bool hasLeftovers = false;

    // On the worker.

    shell::Session &session(const Task &task, bool interactive) {
        m_stop = task.stop;
        m_session->setInteractive(interactive);
        if (std::exchange(hasLeftovers, false))
            m_session->run({}, Feed::Drop, task);
        return *m_session;
    }

    void remember(const std::string &statement) {
        try {
            if (m_history)
                m_history->add(statement);
        } catch (const Error &error) {
            m_history.reset();
            note(error.text());
        }
    }

    void write(std::string_view text) override {
        while (!text.empty() && !m_stop.stop_requested()) {
            const std::string_view line = text.substr(0, text.find('\n'));
            const bool ends = line.size() < text.size();
            text.remove_prefix(line.size() + (ends ? 1 : 0));
            post(wholeCharacters(line, maxLineBytes - std::min(m_lineBytes, maxLineBytes)),
                 line.starts_with("Took ") || line.starts_with("=> ") ? Tone::Dim : Tone::Text);
            m_lineBytes += line.size();
            if (ends)
                endLine();
        }
    }

    void endLine() {
        if (m_lineBytes > maxLineBytes)
            post(tr(" … and %1 more").arg(formatSize(m_lineBytes - maxLineBytes)).toStdString(), Tone::Warn);
        m_lineBytes = 0;
        post("\n", Tone::Text);
    }
    void endOpenLine() {
        if (m_lineBytes > 0)
            endLine();
    }

    void flush() override {}
    void note(const Text &text) override { post(toQString(text).toStdString() + '\n', Tone::Warn); }
    std::size_t width() const override { return m_columns; }
    bool wraps() const override { return false; }
    bool asks() const override { return true; }

    void approve(const Command &command, const Call &call) override {
        // The script waits for the log's disk, and makes no change that the log has no room for.
        m_log->spill();
        m_untimed.clear();
        if (const auto *remove = std::get_if<command::Delete>(&command);
            remove && m_log->hasUntimedWrite(remove->table))
            m_untimed = withoutTimestamp(*remove, *m_connection, call);
        if (!asking || !isDestructive(command))
            return;
        std::unique_lock lock(m_mutex);
        m_question = command;
        m_answer.reset();
        m_changed.wait(lock, m_stop, [this] { return m_answer.has_value(); });
        m_question.reset();
        const std::vector<Command> first = m_answer.value_or(std::vector<Command>());
        lock.unlock();
        call.check();
        for (const Command &each : first) {
            rl::run(each, *m_connection, call);
            changed(each);
            post(shellText(each) + '\n', Tone::Dim);
        }
    }

    void changed(const Command &command) override {
        const TableName *table = tableWrittenBy(command);
        if (!table || m_untimed.empty())
            return log(command, table);
        for (const Command &step : m_untimed)
            log(step, table);
    }

private:
    /// A value may have megabytes, so a write is spelt here, once the window has recorded what came before it.
    void log(const Command &command, const TableName *written) {
        std::unique_lock lock(m_mutex);
        if (!written || !m_changed.wait(lock, m_stop, [this] { return m_unrecorded == 0; })) {
            m_changes.push_back(command);
            ++m_unrecorded;
            return weigh(lock, fullWeight / 4);
        }
        lock.unlock();
        const std::string text = shellText(command);
        m_log->add(command, QString::fromStdString(text));
        lock.lock();
        m_written.insert(*written);
        weigh(lock, writeWeight + text.size());
    }

    template <typename Content>
    Content take(Content &content) {
        const std::lock_guard lock(m_mutex);
        return std::exchange(content, {});
    }

    void post(std::string_view text, Tone tone) {
        if (text.empty())
            return;
        std::unique_lock lock(m_mutex);
        if (m_output.empty() || m_output.back().tone != tone)
            m_output.push_back({{}, tone});
        m_output.back().text += text;
        weigh(lock, text == "\n" ? lineWeight : text.size());
    }

    void weigh(std::unique_lock<std::mutex> &lock, std::size_t weight) {
        m_weight += weight;
        m_changed.wait(lock, m_stop, [this] { return m_weight < fullWeight; });
    }

    const std::string m_program;
    const std::shared_ptr<ActivityLog> m_log;
    std::shared_ptr<Connection> m_connection;
    std::optional<shell::Session> m_session;
    std::optional<StatementHistory> m_history{dataDirectory()};
    std::stop_token m_stop;
    std::size_t m_columns = 0;
    std::size_t m_lineBytes = 0;
    std::vector<Command> m_untimed; ///< The log's spelling of the delete under way, if it needs one.

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::size_t m_weight = 0;
    std::vector<Piece> m_output;
    std::vector<Command> m_changes;
    std::size_t m_unrecorded = 0; ///< Those, and those that the window has taken but not yet recorded.
    std::set<TableName> m_written;
    std::optional<Command> m_question;
    std::optional<std::vector<Command>> m_answer;
};

Runner::Runner(Workspace *workspace, std::string program, QWidget *parent)
    : QObject(parent), m_workspace(workspace),
      m_mailbox(std::make_shared<Mailbox>(std::move(program), ActivityLog::of(workspace))),
      m_collecting(new QTimer(this)) {
    m_collecting->setInterval(collectInterval);
    connect(m_collecting, &QTimer::timeout, this, &Runner::collect);
}

void Runner::runTyped(const QString &lines, int columns) {
    m_unfinished += lines + '\n';
    const auto work = [lines = lines.toStdString() + '\n',
                       whole = m_unfinished.trimmed().toStdString()](Mailbox &mailbox, const Task &task) {
        shell::Result result = mailbox.session(task, true).run(lines, Feed::Pause, task);
        if (result.state != State::Incomplete)
            mailbox.remember(whole);
        return result;
    };
    start(tr("Console: %1").arg(m_unfinished.trimmed().section('\n', 0, 0).left(60)), columns, work);
}

void Runner::runFile(const QString &path, int columns) {
    interrupt();
    const auto work = [path](Mailbox &mailbox, const Task &task) {
        constexpr qint64 pieceBytes = 16 << 10;
        QFile file(path);
        const auto require = [&](bool holds) {
            if (!holds)
                throw Error(Code::Io, "Cannot read %1: %2.", path.toStdString(), file.errorString().toStdString());
        };
        require(file.open(QIODevice::ReadOnly));
        shell::Session &session = mailbox.session(task, false);
        // Lines are counted from the start of the file, and afterwards from the start again.
        shell::Result result = session.run({}, Feed::End, task);
        for (bool more = true; more && (result.state == State::Finished || result.state == State::Incomplete);) {
            const QByteArray piece = file.read(pieceBytes);
            mailbox.hasLeftovers = file.error() != QFile::NoError;
            require(!mailbox.hasLeftovers);
            more = !piece.isEmpty();
            result = session.run(piece.toStdString(), more ? Feed::More : Feed::End, task);
            task.progress(file.pos(), file.size());
        }
        return result;
    };
    start(tr("Running %1").arg(QFileInfo(path).fileName()), columns, work);
}

void Runner::start(const QString &title, int columns, std::function<shell::Result(Mailbox &, const Task &)> work) {
    m_mailbox->prepare(m_workspace->connection(), columns);
    m_questionsAsked = 0;
    const auto run = [mailbox = m_mailbox, work = std::move(work)](Connection &, const Task &task) {
        shell::Result result = work(*mailbox, task);
        mailbox->endOpenLine();
        return result;
    };
    Job *job = m_workspace->start(
        title, this, run, [this](const shell::Result &result) { finish(result); },
        [this](const Error &error) {
            m_mailbox->hasLeftovers = true;
            finish({.state = error.code() == Code::Stopped ? State::Stopped : State::Failed, .error = error});
        });
    // What was changed belongs in the log also when the console has been closed meanwhile.
    connect(job, &Job::finished, m_workspace,
            [mailbox = m_mailbox, workspace = m_workspace] { mailbox->recordChanges(*workspace); });
    m_request = Request(job);
    m_collecting->start();
}

void Runner::interrupt() {
    if (isRunning())
        return m_request.stop();
    m_mailbox->hasLeftovers |= !std::exchange(m_unfinished, {}).isEmpty();
}

void Runner::collect() {
    for (const Mailbox::Piece &piece : m_mailbox->takeOutput())
        emit printed(QString::fromStdString(piece.text), piece.tone);
    m_mailbox->recordChanges(*m_workspace);
    if (const std::optional<Command> question = m_mailbox->takeQuestion())
        ask(*question);
}

void Runner::ask(const Command &command) {
    // The connection itself refuses it, in its own words.
    if (m_workspace->isReadOnly())
        return m_mailbox->agree({});
    auto *rest = named(new QCheckBox(tr("Run the &rest without questions or snapshots")), "stopAsking",
                       tr("Run the rest without questions or snapshots"));
    m_question =
        askAbout(command, m_workspace, static_cast<QWidget *>(parent()), [this, rest](std::vector<Command> first) {
            m_mailbox->asking = !rest->isChecked();
            m_mailbox->agree(std::move(first));
        });
    m_question->choices()->addSpacing(grid::tiny);
    m_question->choices()->addWidget(rest);
    rest->setVisible(m_questionsAsked++ > 0);
    connect(m_question, &QDialog::rejected, this, [this] { m_request.stop(); });
}

void Runner::finish(const shell::Result &result) {
    m_collecting->stop();
    collect();
    if (m_question)
        m_question->reject();
    // A command that failed may have taken some of its steps.
    if (result.error)
        m_workspace->refresh();
    if (result.state != State::Incomplete && isIncomplete())
        emit statementTyped(std::exchange(m_unfinished, {}).trimmed());
    emit finished(result);
}

} // namespace rl::console
