#include "app/cli/record_command.h"

#include "engine/load/load_recorder.h"
#include "engine/load/own_read_log.h"
#include "engine/model/numbers.h"

namespace rl::cli {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr std::uint32_t mostSeconds = 1'000'000'000;

struct Typed {
    std::vector<std::string> tables;
    std::optional<std::string> seconds;
};

std::chrono::seconds secondsOf(const std::string &text) {
    const std::uint32_t seconds = parseNumber<std::uint32_t>(text).value_or(0);
    if (seconds == 0 || seconds > mostSeconds)
        throw UsageError(Code::InvalidArgument, "--seconds takes a whole number from 1 to %1, not '%2'.", mostSeconds,
                         displayBytes(text));
    return std::chrono::seconds(seconds);
}

/// Tells of each change in the recorder's state, once.
class Commentary {
public:
    void follow(const LoadRecorder &recorder) {
        const LoadRecorder::Status status = recorder.status();
        // A history that lives in this process's memory would serve nobody.
        if (status.fileError && status.fileError->code() != Code::Locked)
            throw Error(*status.fileError);
        if (status.standingBy != m_last.standingBy)
            tell(status.standingBy ? Text("Another process is recording this cluster. Waiting to take over.")
                                   : Text("Took over the recording."));
        if (status.sampleError && !m_last.sampleError)
            tell(Text("No sample: %1", *status.sampleError));
        if (!status.sampleError && m_last.sampleError)
            tell(Text("The cluster answers again."));
        m_last = status;
        if (const auto latest = recorder.latest(); latest != m_latest) {
            m_latest = latest;
            m_written += latest->tables.empty() || status.standingBy || status.fileError ? 0 : 1;
        }
    }

    void conclude() const {
        if (m_written == 0 && m_last.sampleError)
            throw Error(*m_last.sampleError);
        summarise(Text("Samples recorded: %1", m_written));
        if (m_latest)
            summarise(Text("Regions: %1", m_latest->loads.size()));
    }

private:
    LoadRecorder::Status m_last;
    std::shared_ptr<const LoadSample> m_latest;
    std::uint64_t m_written = 0;
};

ExitStatus runRecord(const Where &where, const Typed &typed) {
    RecorderOptions options{.interval = clusterSampleInterval};
    for (const std::string &table : typed.tables)
        options.tables.push_back(checkUsage([&] { return TableName::parse(table); }));
    const std::chrono::seconds duration = typed.seconds ? secondsOf(*typed.seconds) : std::chrono::seconds(mostSeconds);
    const Profile profile = profileAt(where);
    if (std::holds_alternative<EmbeddedStore>(profile.backEnd))
        throw UsageError(Code::InvalidArgument,
                         "%1 is an embedded store, which the window, shell or import that holds it records. To record "
                         "a cluster, give --profile, --zookeeper or --registry.",
                         profile.name);

    const Call call = interruptibleCall();
    const std::shared_ptr<Connection> connection = openConnection(profile, call);
    for (const TableName &table : options.tables)
        connection->describeTable(table, call);
    const std::string path = loadHistoryPath(profile);
    const Text job("Recording %1 into %2", profile.name, path);
    tell(typed.seconds ? job : Text("%1. Ctrl-C ends it.", job));

    LoadRecorder recorder(connection, path, options);
    Commentary commentary;
    try {
        while (recorder.status().lastAttempt == 0)
            call.pause(20ms);
        for (const auto end = steady_clock::now() + duration; steady_clock::now() < end; call.pause(100ms))
            commentary.follow(recorder);
        recorder.finish();
        commentary.follow(recorder);
        // The time since the last sample belongs to the recording too, unless it is too short for a fair rate.
        if (Clock::system()->now() - recorder.status().lastAttempt >= 900)
            recorder.sample(call);
    } catch (const Error &error) {
        if (error.code() != Code::Stopped)
            throw;
        recorder.finish();
    }
    commentary.follow(recorder);
    commentary.conclude();
    return Success;
}

struct Recorded {
    explicit Recorded(std::shared_ptr<Connection> opened) : connection(std::move(opened)) {}
    ~Recorded() {
        if (recorder)
            recorder->finish();
    }
    Recorded(const Recorded &) = delete;
    Recorded &operator=(const Recorded &) = delete;

    std::shared_ptr<Connection> connection;
    std::optional<LoadRecorder> recorder;
    std::optional<OwnReadLog> ownReads;
};

} // namespace

Subcommand recordCommand() {
    const auto typed = std::make_shared<Typed>();
    return {"record",
            Text("Collect a cluster's load history, for heatmaps and hotspots"),
            {{"TABLE", "", Text("The tables to record; by default all"), &typed->tables},
             {"--seconds", "N", Text("End after this long; by default at Ctrl-C"), &typed->seconds}},
            [typed](const Where &where) { return runRecord(where, *typed); }};
}

std::shared_ptr<Connection> openRecorded(const Profile &profile, const Call &call) {
    const auto recorded = std::make_shared<Recorded>(openConnection(profile, call));
    if (profile.isCluster()) {
        recorded->ownReads.emplace(recorded->connection, loadHistoryPath(profile));
    } else {
        const LoadRecorder &recorder = recorded->recorder.emplace(recorded->connection, loadHistoryPath(profile));
        // Rows that came before the first reading would count for nothing.
        while (recorder.status().lastAttempt == 0)
            call.pause(1ms);
    }
    return {recorded, recorded->connection.get()};
}

} // namespace rl::cli
