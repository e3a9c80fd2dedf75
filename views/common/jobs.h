#pragma once

#include "engine/model/call.h"
#include "engine/model/error.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>
#include <optional>

class QThreadPool;

namespace rl {

struct JobState;

/// The worker's side of a job: the Call to pass to a Connection, and a way to report progress.
class Task : public Call {
public:
    explicit Task(JobState *state) : m_state(state) {}
    /// Any thread may call it, as often as it likes. A total of zero means that the total is unknown.
    void progress(std::int64_t done, std::int64_t total, const QString &note = {}) const;

private:
    JobState *m_state;
};

/// The GUI thread's side of work under way. It deletes itself after its outcome, so keep it in a QPointer.
class Job : public QObject {
    Q_OBJECT
public:
    struct Progress {
        std::int64_t done = 0;
        std::int64_t total = 0;
        QString note;
    };

    ~Job() override;
    /// Empty for work that is not listed in the status line.
    QString title() const { return m_title; }
    Progress progress() const;
    /// Asks the work to stop. Its outcome still arrives: usually the Error Stopped.
    void stop();
    bool isStopping() const;

signals:
    void progressChanged();
    /// After the result or the error has been delivered.
    void finished();

private:
    friend class Workers;
    friend class Request;
    Job(QString title, QObject *parent);

    QString m_title;
    std::shared_ptr<JobState> m_state;
    bool m_wanted = true;
    bool m_running = true;
};

/// Holds the newest request of one kind. Assigning another, or destroying it, stops the work and drops its reply.
class Request {
public:
    Request() = default;
    explicit Request(Job *job) : m_job(job) {}
    Request(Request &&other) noexcept;
    Request &operator=(Request &&other) noexcept;
    ~Request() { cancel(); }

    /// False already while the outcome is being delivered.
    bool isRunning() const;
    /// For a Stop button: the outcome still arrives.
    void stop();
    /// Stops the work and drops its reply.
    void cancel();
    /// For its progress. Null once it has ended.
    Job *job() const { return m_job; }

private:
    QPointer<Job> m_job;
};

using ErrorHandler = std::function<void(const Error &)>;

/// A pool of threads whose outcomes arrive on the GUI thread. Destroying it stops its jobs and never waits.
class Workers : public QObject {
    Q_OBJECT
public:
    explicit Workers(QObject *parent = nullptr);
    ~Workers() override;

    /// Runs `work(const Task &)` on a worker; it must own its inputs. Then, if `receiver` still lives, calls
    /// `done(result)`, or `done()` for no result, or `failed(error)`.
    template <typename Work, typename Done>
    Job *start(const QString &title, Origin origin, QObject *receiver, Work work, Done done, ErrorHandler failed) {
        using Result = std::invoke_result_t<Work &, const Task &>;
        auto shared = std::make_shared<Work>(std::move(work));
        if constexpr (std::is_void_v<Result>) {
            return launch(
                title, origin, receiver, [shared](const Task &task) { (*shared)(task); }, std::move(done),
                std::move(failed));
        } else {
            auto result = std::make_shared<std::optional<Result>>();
            return launch(
                title, origin, receiver, [shared, result](const Task &task) { result->emplace((*shared)(task)); },
                [done = std::move(done), result]() mutable { done(std::move(**result)); }, std::move(failed));
        }
    }

    /// The running jobs that have a title, oldest first.
    QList<Job *> jobs() const;
    /// True when no work of any kind is under way.
    bool isIdle() const;

    /// Stops all jobs and drops their replies. When the last has ended, `last` runs and is destroyed, on another
    /// thread. Work that is started afterwards never runs.
    void close(std::function<void()> last = {});
    /// True when every pool that was closed or destroyed has finished.
    static bool allClosed();
    /// Blocks until then, without a limit. For tests and benchmarks.
    static void waitUntilClosed();

signals:
    void jobsChanged();
    /// A job with a title failed, and its receiver is gone or gave no handler.
    void jobFailed(const QString &title, const rl::Error &error);

private:
    Job *launch(const QString &title, Origin origin, QObject *receiver, std::function<void(const Task &)> work,
                std::function<void()> done, ErrorHandler failed);

    std::unique_ptr<QThreadPool> m_pool;
    QList<Job *> m_jobs;
};

} // namespace rl
