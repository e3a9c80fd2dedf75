#include "engine/store/write_ahead_log.h"

#include "engine/model/error.h"
#include "engine/store/tracer.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace rl {

LogFolder::LogFolder(std::shared_ptr<FileSystem> fileSystem, std::string directory, std::shared_ptr<Clock> clock)
    : m_fileSystem(std::move(fileSystem)), m_directory(std::move(directory)), m_clock(std::move(clock)) {}

std::string LogFolder::pathOf(std::uint64_t segment) const {
    return m_directory + '/' + numberedName(segment, logformat::suffix);
}

std::vector<std::uint64_t> LogFolder::list() const {
    std::vector<std::uint64_t> segments;
    if (!m_fileSystem->exists(m_directory))
        return segments;
    for (const std::string &name : m_fileSystem->list(m_directory)) {
        if (const auto segment = numberInName(name, logformat::suffix))
            segments.push_back(*segment);
    }
    return segments;
}

void LogFolder::replaySegment(std::uint64_t segment, const std::function<void(const logformat::Record &)> &take) const {
    logformat::readSegment(*m_fileSystem->open(pathOf(segment), OpenMode::Read), segment, take);
}

void LogFolder::replay(const std::function<void(const logformat::Record &)> &take) const {
    for (const std::uint64_t segment : list())
        replaySegment(segment, take);
}

void LogFolder::clear() {
    m_fileSystem->createDirectories(m_directory);
    for (const std::uint64_t segment : list()) {
        m_lastId = segment;
        m_fileSystem->remove(pathOf(segment));
    }
    m_fileSystem->syncDirectory(m_directory);
}

void LogFolder::keep() {
    for (const std::uint64_t segment : list()) {
        m_lastId = segment;
        try {
            m_fileSystem->open(pathOf(segment), OpenMode::Update)->sync();
            m_fileSystem->syncDirectory(m_directory);
        } catch (const Error &) {
            // What had been promised to outlive a power cut was synced when it was written.
        }
    }
}

std::uint64_t LogFolder::newSegmentId() {
    // From the clock, so that a segment does not take the id, and so the checksums, of one from an earlier run.
    const std::lock_guard lock(m_mutex);
    return m_lastId = std::max(m_lastId + 1, static_cast<std::uint64_t>(m_clock->now()));
}

struct WriteAheadLog::Segment {
    std::uint64_t id = 0;
    std::shared_ptr<File> file; ///< Null once it is released or has failed.
    std::uint64_t size = 0;
    std::uint64_t editsEnd = 0;
    std::uint64_t durable = 0;
    bool syncing = false;
    std::optional<Text> failure;
    std::unordered_map<std::int64_t, std::uint64_t>
        lastSequences; ///< Of the regions that have not been flushed past it.
};

WriteAheadLog::~WriteAheadLog() {
    if (m_spare)
        remove(*m_spare);
}

void WriteAheadLog::remove(std::uint64_t segment) {
    try {
        m_folder.m_fileSystem->remove(m_folder.pathOf(segment));
    } catch (const Error &) {
        // The next start deletes it.
    }
}

void WriteAheadLog::startSegment() {
    auto segment = std::make_shared<Segment>();
    segment->id = m_folder.newSegmentId();
    FileSystem &fileSystem = *m_folder.m_fileSystem;
    const std::string path = m_folder.pathOf(segment->id);
    const auto spare = std::exchange(m_spare, std::nullopt);
    if (spare) {
        // Under the new name its old records fail their checksums. Under the old one, new records would be damage.
        fileSystem.rename(m_folder.pathOf(*spare), path);
        fileSystem.syncDirectory(m_folder.m_directory);
    }
    segment->file = fileSystem.open(path, spare ? OpenMode::Update : OpenMode::Replace);
    m_segments.push_back(std::move(segment));
}

void WriteAheadLog::write(Segment &segment, Bytes &encoded) {
    if (segment.size == 0) {
        const Bytes header = logformat::segmentHeader();
        segment.file->write(0, header);
        segment.size = header.size();
    }
    // After a failure the size stays, so the next record overwrites the fragment.
    logformat::place(encoded, segment.id, segment.size, segment.durable);
    segment.file->write(segment.size, encoded);
    segment.size += encoded.size();
}

WriteAheadLog::Position WriteAheadLog::append(const logformat::Record &record) {
    Bytes encoded = logformat::encode(record);
    const std::lock_guard lock(m_mutex);
    if (m_segments.empty() || !m_segments.back()->file || m_segments.back()->size >= m_segmentBytes) {
        startSegment();
        review();
    }
    Segment &segment = *m_segments.back();
    write(segment, encoded);
    segment.editsEnd = segment.size;
    segment.lastSequences[record.region] = record.sequence;
    if (Tracer *tracer = Tracer::current()) {
        tracer->write.segment = m_folder.pathOf(segment.id);
        tracer->write.recordBytes = encoded.size();
    }
    return {m_segments.back(), segment.size};
}

void WriteAheadLog::syncSegment(Segment &segment, std::uint64_t end, std::unique_lock<std::mutex> &lock) {
    m_synced.wait(lock, [&] { return !segment.syncing || segment.durable >= end; });
    if (segment.durable >= end || !segment.file)
        return;
    const std::shared_ptr<File> file = segment.file;
    const std::uint64_t target = segment.size;
    const bool isNew = segment.durable == 0;
    segment.syncing = true;
    lock.unlock();
    std::optional<Text> failure;
    try {
        file->sync();
        if (isNew)
            m_folder.m_fileSystem->syncDirectory(m_folder.m_directory);
    } catch (...) {
        failure = Error::current().text();
    }
    lock.lock();
    segment.syncing = false;
    m_synced.notify_all();
    if (!segment.file)
        return;
    if (failure) {
        // The system may now take the lost pages for written, so no later sync of this file means anything.
        segment.failure = std::move(failure);
        segment.file.reset();
        review();
        return;
    }
    segment.durable = target;
    try {
        Bytes seal = logformat::seal();
        write(segment, seal);
    } catch (const Error &) {
        // The edits are safe. Without a seal, damage to them would only look like a torn tail.
    }
}

void WriteAheadLog::sync(const Position &position) {
    const auto start = std::chrono::steady_clock::now();
    std::unique_lock lock(m_mutex);
    Segment &segment = *position.segment;
    for (const auto &earlier : std::vector(m_segments)) {
        if (earlier->id < segment.id)
            syncSegment(*earlier, earlier->editsEnd, lock);
    }
    syncSegment(segment, position.end, lock);
    if (segment.durable < position.end) {
        throw Error(Code::OutcomeUnknown, "The write was applied, but may not outlive a power cut. %1",
                    segment.failure.value_or(Text()));
    }
    if (Tracer *tracer = Tracer::current())
        tracer->write.syncTime = std::chrono::steady_clock::now() - start;
}

void WriteAheadLog::release(std::int64_t region, std::uint64_t sequence) {
    std::vector<std::pair<std::uint64_t, std::shared_ptr<File>>> unneeded;
    {
        const std::lock_guard lock(m_mutex);
        std::erase_if(m_segments, [&](const std::shared_ptr<Segment> &segment) {
            auto &held = segment->lastSequences;
            if (const auto last = held.find(region); last != held.end() && last->second <= sequence)
                held.erase(last);
            if (!held.empty())
                return false;
            if (!m_spare && segment->file && segment->durable >= m_segmentBytes) {
                m_spare = segment->id;
                segment->file.reset();
            } else {
                unneeded.emplace_back(segment->id, std::move(segment->file));
            }
            segment->durable = segment->size;
            return true;
        });
        review();
    }
    for (const auto &[id, file] : unneeded)
        remove(id);
}

void WriteAheadLog::replay(const std::function<void(const logformat::Record &)> &take) const {
    const std::lock_guard lock(m_mutex); // Keeps a sync from adding its seal while the segment is being read.
    for (const auto &segment : m_segments)
        m_folder.replaySegment(segment->id, take);
}

std::vector<LogSegmentReport> WriteAheadLog::report(std::int64_t region) const {
    const std::lock_guard lock(m_mutex);
    std::vector<LogSegmentReport> reports;
    for (const auto &segment : m_segments) {
        const auto &held = segment->lastSequences;
        reports.push_back({m_folder.pathOf(segment->id), segment->size,
                           segment->editsEnd - std::min(segment->editsEnd, segment->durable), held.size(),
                           held.contains(region) ? std::optional(held.at(region)) : std::nullopt});
    }
    return reports;
}

void WriteAheadLog::review() {
    std::uint64_t fullBytes = 0;
    bool failed = false;
    for (const auto &segment : m_segments) {
        fullBytes += segment == m_segments.back() ? 0 : segment->size;
        failed |= segment->failure.has_value();
    }
    m_needsFlush = failed || fullBytes >= m_maxBytes;
}

std::uint64_t WriteAheadLog::bytes() const {
    const std::lock_guard lock(m_mutex);
    std::uint64_t total = 0;
    for (const auto &segment : m_segments)
        total += segment->editsEnd;
    return total;
}

std::set<std::int64_t> WriteAheadLog::regionsToFlush() const {
    const std::lock_guard lock(m_mutex);
    std::set<std::int64_t> regions;
    for (const auto &segment : m_segments) {
        if (m_needsFlush && (segment == m_segments.front() || segment->failure)) {
            for (const auto &[region, sequence] : segment->lastSequences)
                regions.insert(region);
        }
    }
    return regions;
}

} // namespace rl
