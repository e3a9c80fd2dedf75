#include "engine/embedded/store_check.h"

#include "engine/embedded/catalogue.h"
#include "engine/embedded/store_lock.h"

namespace rl {
namespace {

class Checker {
public:
    Checker(const std::string &directory, const std::shared_ptr<FileSystem> &fileSystem, const Call &call)
        : m_directory(directory), m_fileSystem(fileSystem), m_call(call), m_pool(fileSystem, directory + "/files", 0),
          m_logs(fileSystem, directory + "/logs", Clock::system()) {}

    StoreCheck run(const std::function<void(std::size_t, std::size_t)> &progress) {
        const bool hasData = !m_pool.list().empty() || !m_logs.list().empty();
        if (!hasData && !m_fileSystem->exists(cataloguePath()))
            throw Error(Code::NotFound, "There is no store in %1.", m_directory);
        const StoreLock lock(*m_fileSystem, m_directory);
        const bool listed = noting([&] { readCatalogue(hasData); });

        // Without a catalogue, the files can still say which of them are sound.
        const std::set<std::uint64_t> present = m_pool.list();
        const std::set<std::uint64_t> &wanted = listed ? m_contents.files : present;
        for (const std::uint64_t id : wanted) {
            checkFile(id);
            if (++m_result.files; progress)
                progress(m_result.files, wanted.size());
        }
        for (const std::uint64_t id : present)
            m_result.leftovers += !wanted.contains(id);
        for (const std::uint64_t segment : m_logs.list()) {
            ++m_result.logs;
            noting([&] { m_logs.replaySegment(segment, [&](const auto &record) { checkRecord(record, listed); }); });
        }
        return std::move(m_result);
    }

private:
    std::string cataloguePath() const { return m_directory + "/catalogue.db"; }

    /// False when the work found damage.
    bool noting(const std::function<void()> &work) {
        try {
            m_call.check();
            work();
            return true;
        } catch (const Error &error) {
            if (error.code() != Code::Damaged && error.code() != Code::Io)
                throw;
            m_result.problems.push_back(error.text());
            return false;
        }
    }

    void readCatalogue(bool expected) {
        m_catalogue.emplace(m_fileSystem, cataloguePath(), expected);
        m_catalogue->verify();
        m_contents = m_catalogue->load(m_pool);
        std::map<TableName, std::vector<const RegionRecord *>> regionsOf;
        for (const RegionRecord &region : m_contents.regions) {
            regionsOf[region.identity.table].push_back(&region);
            m_flushed[region.identity.number] = region.sequence;
        }
        for (const auto &[name, table] : m_contents.tables)
            checkRegions(regionsOf[name], Text("table %1", name.toString()));
        for (const auto &[name, snapshot] : m_contents.snapshots) {
            std::vector<const RegionRecord *> regions;
            for (const RegionRecord &region : snapshot.regions)
                regions.push_back(&region);
            checkRegions(regions, Text("snapshot %1", name));
        }
        m_result.tables = m_contents.tables.size();
        m_result.regions = m_contents.regions.size();
        m_result.snapshots = m_contents.snapshots.size();
    }

    void checkRegions(const std::vector<const RegionRecord *> &regions, const Text &owner) {
        std::optional<Bytes> next = Bytes();
        for (const RegionRecord *region : regions) {
            const KeyRange &range = region->identity.range;
            if (next != range.start)
                m_result.problems.emplace_back("The regions of %1 do not meet at %2.", owner,
                                               displayBytes(range.start));
            next = range.end.empty() ? std::nullopt : std::optional(range.end);
            for (const auto &[family, files] : region->files) {
                for (const FileRef &ref : files)
                    noteUser(ref.file->id(),
                             Text("That file holds rows of %1 from '%2'.", owner, displayBytes(ref.range.start)));
            }
        }
        if (next)
            m_result.problems.emplace_back("No region of %1 holds the keys from '%2' on.", owner, displayBytes(*next));
    }

    void noteUser(std::uint64_t file, const Text &user) { m_users[file].emplace(user.english(), user); }

    void checkFile(std::uint64_t id) {
        const bool sound = noting([&] {
            StoreFile file(m_pool, id);
            file.addReferences(1); // Or it would delete itself.
            file.reader().verify();
            m_result.cells += file.reader().info().cellCount;
        });
        if (sound)
            return;
        for (const auto &[words, user] : m_users[id])
            m_result.problems.push_back(user);
    }

    void checkRecord(const logformat::Record &record, bool listed) {
        if (listed && record.region > m_catalogue->lastRegionNumber())
            m_catalogue->reportOlderThan(m_directory + "/logs");
        const auto flushed = m_flushed.find(record.region);
        m_result.unflushedRecords += flushed != m_flushed.end() && record.sequence > flushed->second;
    }

    const std::string &m_directory;
    std::shared_ptr<FileSystem> m_fileSystem;
    const Call &m_call;
    FilePool m_pool;
    LogFolder m_logs;
    std::optional<Catalogue> m_catalogue;
    Catalogue::Contents m_contents;
    std::map<std::int64_t, std::uint64_t> m_flushed;
    std::map<std::uint64_t, std::map<std::string, Text>> m_users;
    StoreCheck m_result;
};

} // namespace

StoreCheck checkStore(const std::string &directory, const Call &call,
                      const std::function<void(std::size_t, std::size_t)> &progress,
                      const std::shared_ptr<FileSystem> &fileSystem) {
    return Checker(directory, fileSystem, call).run(progress);
}

} // namespace rl
