#include "engine/hbase/bulk.pb.h"
#include "engine/hbase/bulk_pieces.h"
#include "engine/hbase/cluster_connection.h"
#include "engine/hbase/staging.h"
#include "engine/net/waiting.h"

namespace rl::hbase {
namespace {

using namespace std::chrono;

/// A server says no more than "not loaded", also of a region that is closing or busy.
constexpr int refusalsBorne = 4;
/// Before it answers, a server flushes the region and may copy the files.
constexpr std::uint64_t slowestBytesPerSecond = 2 << 20;
/// No table has this family.
constexpr char impossibleFamily[] = ":";

bool has(std::string_view text, std::string_view words) {
    return text.find(words) != text.npos;
}

/// One load, region by region in key order. So at any time all rows before some key are loaded, and none after it.
class BulkLoader {
public:
    BulkLoader(Locator &locator, const BulkLoad &load, Staging &staging, const Call &call)
        : m_locator(locator), m_session(locator.session()), m_load(load), m_staging(staging), m_call(call),
          m_pieces(load, call) {}

    BulkOutcome run(const TableDescriptor &table) {
        std::optional<Error> cause;
        open();
        try {
            m_staging.create(m_call);
            m_staged = true;
            if (m_load.files.empty())
                checkVisible(table.families.at(0).name);
            while (!m_pieces.empty())
                loadNextRegion();
            report(m_pieces.weight());
        } catch (...) {
            cause = Error::current();
        }
        tidyUp();
        if (cause)
            conclude(*cause);
        return std::move(m_outcome);
    }

private:
    /// Asks the server of the region that holds the key.
    template <typename Ask>
    LocationPtr atRegion(const Bytes &key, const Call &call, Ask ask) {
        return Retries(m_session, call, Retries::UnderWay).run([&](const Call &now) {
            const LocationPtr location = m_locator.locate(m_load.table, key, Locator::At, now);
            ask(*location, now);
            return location;
        });
    }

    void open() {
        pb::BulkOpening request;
        *request.mutable_table() = encode(m_load.table);
        atRegion({}, m_call, [&](const Location &location, const Call &now) {
            *request.mutable_region() = fullName(location.name);
            m_locator.ask(location, "PrepareBulkLoad", request, m_token, now);
        });
    }

    /// How long a stop waits for the answer that is due, and for each step of tidying up.
    milliseconds grace() const { return m_session.options().timeout / 3; }

    void report(std::uint64_t done) const {
        if (m_load.progress)
            m_load.progress(done, m_pieces.weight());
    }

    std::vector<Bytes> borders() const {
        std::vector<Bytes> starts;
        for (const LocationPtr &location : m_locator.list(m_load.table, m_call))
            starts.push_back(location->region.range.start);
        return starts;
    }

    /// Copies those that have no copy yet.
    pb::BulkRequest stage(const std::vector<BulkPieces::Piece> &pieces) {
        pb::BulkRequest request;
        std::uint64_t done = m_done;
        for (const BulkPieces::Piece &piece : pieces) {
            const auto progress = [&](std::uint64_t bytes) {
                report(m_shown = std::max(m_shown, done + std::min(bytes, piece.weight)));
            };
            std::string &copy = m_copies[piece.file.path];
            if (copy.empty())
                copy = m_staging.add(*FileSystem::system()->open(piece.file.path, OpenMode::Read), progress, m_call);
            pb::BulkRequest::File &file = *request.add_files();
            file.set_family(piece.file.family);
            file.set_path(copy);
            done += piece.weight;
        }
        request.set_newest(true);
        request.set_copy(m_staging.needsCopying());
        return request;
    }

    void loadNextRegion() {
        // The time that the files take to copy is not that of the tries.
        std::optional<Retries> retries;
        for (int refusals = 0;;) {
            const LocationPtr location = atRegion(m_pieces.firstRow(), m_call, [](const Location &, const Call &) {});
            const KeyRange &range = location->region.range;
            const auto pieces = m_pieces.before(
                range.end, [this] { return borders(); }, m_call);
            pb::BulkRequest request = stage(pieces);
            *request.mutable_region() = fullName(location->name);
            try {
                if (send(*location, request, pieces))
                    return noteLoaded(range, pieces);
            } catch (const Failure &failure) {
                m_locator.blame(*location, failure);
                if (failure.mayHaveRun)
                    noteUnknown(range);
                if (!retries)
                    retries.emplace(m_session, m_call, Retries::UnderWay);
                retries->after(failure);
                continue;
            }
            const std::optional<Error> fault = faultOf(*location, request);
            if (fault || ++refusals == refusalsBorne)
                throw fault.value_or(refused(*location));
            m_copies.clear(); // It may have moved some before it gave up.
            m_locator.forget(m_load.table);
            m_call.pause(milliseconds(250 << refusals));
        }
    }

    bool send(const Location &location, pb::BulkRequest request, const std::vector<BulkPieces::Piece> &pieces) {
        std::uint64_t bytes = 0;
        for (const BulkPieces::Piece &piece : pieces)
            bytes += piece.bytes;
        request.set_token(m_token.token());
        const milliseconds timeout = m_session.options().timeout;
        const auto channel = m_session.channel(location.server.endpoint, Service::Client, within(m_call, timeout));
        const Call patient = within(m_call, timeout * Retries::longWait + seconds(bytes / slowestBytesPerSecond));
        const auto pending = channel->send({"BulkLoadHFile", request}, patient);
        pb::BulkReply reply;
        try {
            pending->wait(reply, patient);
        } catch (const Failure &failure) {
            if (failure.code() != Code::Stopped)
                throw;
            // The server goes on whatever we do, and its answer is worth a moment.
            pending->wait(reply, within({}, grace()));
        }
        return reply.loaded();
    }

    void noteLoaded(const KeyRange &range, const std::vector<BulkPieces::Piece> &pieces) {
        std::vector<KeyRange> &loaded = m_outcome.loaded;
        if (loaded.empty() || loaded.back().end < range.start)
            loaded.push_back(range);
        loaded.back().end = range.end;
        if (auto &unknown = m_outcome.unknown; !unknown.empty()) {
            unknown.front().start = range.end;
            if (range.end.empty() || !unknown.front().contains(range.end))
                unknown.clear();
        }
        m_pieces.dropBefore(range.end);
        for (const BulkPieces::Piece &piece : pieces) {
            m_done += piece.weight;
            if (!m_pieces.empty())
                m_staging.remove(m_copies.extract(piece.file.path).mapped(), m_call);
        }
    }

    /// The files are then sent again, as fresh copies. Cells that a region gets twice read as one.
    void noteUnknown(KeyRange range) {
        if (!m_outcome.loaded.empty())
            range.start = std::max(range.start, m_outcome.loaded.back().end);
        if (m_outcome.unknown.empty() ||
            (!m_outcome.unknown.front().end.empty() && range.contains(m_outcome.unknown.front().end)))
            m_outcome.unknown = {range};
        m_copies.clear();
    }

    /// What the server has against these files. A request without a token gets its reasons, and one that ends with an
    /// impossible family loads nothing.
    std::string complaint(const Location &location, pb::BulkRequest request) {
        pb::BulkRequest::File &last = *request.add_files();
        last.set_family(impossibleFamily);
        last.set_path(request.files(0).path());
        try {
            pb::BulkReply reply;
            m_locator.ask(location, "BulkLoadHFile", request, reply, within(m_call, m_session.options().timeout));
        } catch (const Failure &failure) {
            m_call.check();
            return failure.what();
        }
        return {};
    }

    std::optional<Error> faultOfAccess(const std::string &words) const {
        if (has(words, "Permission denied")) {
            return Error(Code::Denied,
                         "The region servers may not use the files in %1. Choose a staging folder that they may enter. "
                         "%2",
                         displayBytes(m_staging.placeOnServers()), words);
        }
        for (const char *sign : {"FileNotFound", "does not exist", "No FileSystem", "UnknownHost"}) {
            if (has(words, sign)) {
                return Error(Code::NotFound,
                             "The region servers cannot see the staging folder as %1. Choose one that they share with "
                             "this computer, say how they spell it, or upload by WebHDFS. %2",
                             displayBytes(m_staging.placeOnServers()), words);
            }
        }
        return std::nullopt;
    }

    std::optional<Error> faultOf(const Location &location, const pb::BulkRequest &request) {
        const std::string words = complaint(location, request);
        if (std::optional<Error> fault = faultOfAccess(words))
            return fault;
        if (has(words, "CorruptHFile") || has(words, "ompression") || has(words, "odec")) {
            return Error(Code::Unsupported,
                         "The region servers cannot read the files. They may lack their codec, or have the other "
                         "layout of ZSTD. %1",
                         words);
        }
        return std::nullopt;
    }

    Error refused(const Location &location) const {
        return {Code::Remote,
                "%1 did not take the files, and gives the reason only in its log, after 'Failed to complete bulk "
                "load'. Check that it can read and write %2, and has the files' codec.",
                location.server.endpoint.toString(), displayBytes(m_staging.placeOnServers())};
    }

    /// Shows a server an empty file. It will find fault with that, but should find it.
    void checkVisible(const Bytes &family) {
        ScratchFolder scratch(m_load.scratch);
        pb::BulkRequest request;
        pb::BulkRequest::File &file = *request.add_files();
        file.set_family(family);
        file.set_path(m_staging.add(
            *scratch.create(family), [](std::uint64_t) {}, m_call));
        const LocationPtr location = atRegion({}, m_call, [](const Location &, const Call &) {});
        *request.mutable_region() = fullName(location->name);
        if (const std::optional<Error> fault = faultOfAccess(complaint(*location, request)))
            throw Error(*fault);
    }

    void tidyUp() {
        const auto limit = m_call.stop.stop_requested() ? grace() : m_session.options().timeout;
        try {
            m_staging.removeAll(within({}, m_staged ? limit : grace()));
        } catch (const Error &error) {
            if (m_staged) {
                m_outcome.warnings.emplace_back("The folder %1 is left in %2, and can be deleted. %3",
                                                m_staging.ownName(), displayBytes(m_staging.place()), error);
            }
        }
        try {
            atRegion({}, within({}, limit), [&](const Location &location, const Call &now) {
                *m_token.mutable_region() = fullName(location.name);
                pb::Empty reply;
                m_locator.ask(location, "CleanupBulkLoad", m_token, reply, now);
            });
        } catch (const Error &error) {
            m_outcome.warnings.emplace_back("The servers' folder %1 is left, and can be deleted. %2",
                                            displayBytes(m_token.token()), error);
        }
    }

    void conclude(const Error &cause) {
        const auto &[loaded, unknown, error, warnings] = m_outcome;
        if (!unknown.empty()) {
            const KeyRange &range = unknown.front();
            m_outcome.error = Error(Code::OutcomeUnknown,
                                    "%1 The rows from '%2' up to '%3' may or may not be loaded. All before them are, "
                                    "and none after. Loading the same files again does no harm.",
                                    cause, displayBytes(range.start), displayBytes(range.end));
        } else if (!loaded.empty() && !m_pieces.empty()) {
            m_outcome.error = Error(cause.code(),
                                    "%1 All rows before '%2' are loaded, and none from there on. Loading the same "
                                    "files again does no harm.",
                                    cause, displayBytes(loaded.back().end));
        } else if (!loaded.empty()) {
            m_outcome.warnings.push_back(cause.text());
        } else if (warnings.empty()) {
            throw Error(cause);
        } else {
            m_outcome.error = Error(cause.code(), "%1 Nothing was loaded.", cause);
        }
    }

    Locator &m_locator;
    Session &m_session;
    const BulkLoad &m_load;
    Staging &m_staging;
    const Call &m_call;
    BulkPieces m_pieces;
    pb::BulkToken m_token;
    bool m_staged = false;
    std::map<std::string, std::string> m_copies; ///< From our paths to the servers'.
    std::uint64_t m_done = 0;                    ///< These two count in BulkPieces' weights.
    std::uint64_t m_shown = 0;
    BulkOutcome m_outcome;
};

} // namespace

BulkOutcome ClusterConnection::bulkLoad(const BulkLoad &load, const Call &call) {
    if (load.write)
        throw Error(Code::Unsupported, "Only an embedded store lets files be written straight into it.");
    const std::unique_ptr<Staging> staging = Staging::at(load.staging, load.stagingOnServers, m_session.options());
    // HBase asks for the same right for this as for a bulk load.
    const TableDescriptor table = describeTable(load.table, call);
    if (!isEnabled(load.table, call))
        throw disabledTable(load.table);
    if (table.flag("READONLY"))
        throw Error(Code::ReadOnly, "The table refuses writes, because its option READONLY is true.");
    for (const BulkFile &file : load.files)
        requireFamily(table, file.family);
    m_locator.forget(load.table);
    return BulkLoader(m_locator, load, *staging, call).run(table);
}

} // namespace rl::hbase
