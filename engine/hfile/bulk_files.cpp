#include "engine/hfile/bulk_files.h"

#include "engine/model/strings.h"
#include "engine/model/utf8.h"
#include "engine/platform/files.h"

#include <algorithm>
#include <filesystem>

namespace rl {
namespace {

namespace fs = std::filesystem;

/// Below the size at which HBase splits a region by default.
constexpr std::uint64_t largestFileBytes = std::uint64_t{8} << 30;
/// The disk is set to work this often, so that little is left for the sync at the end.
constexpr std::uint64_t writeBackBytes = 8 << 20;

constexpr std::string_view scratchPrefix = "regionlens-bulk-";

/// `completebulkload` passes over names of some other forms.
std::string randomName() {
    return randomHex(16);
}

void removeTree(const std::string &path) {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

class UnsyncedFile final : public File {
public:
    explicit UnsyncedFile(std::unique_ptr<File> file) : m_file(std::move(file)) {}

    const std::string &path() const override { return m_file->path(); }
    std::uint64_t size() const override { return m_file->size(); }
    std::size_t read(std::uint64_t offset, char *out, std::size_t length) const override {
        return m_file->read(offset, out, length);
    }
    void write(std::uint64_t offset, BytesView bytes) override { m_file->write(offset, bytes); }
    void truncate(std::uint64_t size) override { m_file->truncate(size); }
    void sync() override {}
    bool tryLock() override { return m_file->tryLock(); }

private:
    std::unique_ptr<File> m_file;
};

void removeAbandoned(FileSystem &disk, const std::string &parent) {
    for (const std::string &name : disk.list(parent)) {
        const std::string path = fs::path(parent) / name;
        if (!name.starts_with(scratchPrefix) || !platform::isOwnFolder(path))
            continue;
        try {
            if (disk.open(path + "/lock", OpenMode::Read)->tryLock())
                removeTree(path);
        } catch (const Error &) {
            // Its owner is making or removing it just now.
        }
    }
}

} // namespace

struct HFileCutter::Open {
    Open(Bytes name, std::unique_ptr<File> created, const HFileOptions &options)
        : family(std::move(name)), file(std::move(created)), writer(*file, options) {}

    Bytes family;
    std::unique_ptr<File> file;
    HFileWriter writer;
    Cell last{.type = CellType::Maximum}; ///< Of this row, without its family and value.
    std::uint64_t writtenBack = 0;
};

HFileCutter::HFileCutter(BulkSink &sink, OptionsOf optionsOf, std::vector<Bytes> borders, Timestamp created)
    : m_sink(sink), m_optionsOf(std::move(optionsOf)), m_borders(std::move(borders)), m_created(created) {}

HFileCutter::~HFileCutter() = default;

HFileCutter::Open &HFileCutter::fileFor(BytesView family) {
    for (const auto &open : m_open) {
        if (open->family == family)
            return *open;
    }
    const Bytes name(family);
    return *m_open.emplace_back(std::make_unique<Open>(name, m_sink.create(name), m_optionsOf(name)));
}

HFileWriter &HFileCutter::writerOf(BytesView family) {
    return fileFor(family).writer;
}

void HFileCutter::startRow(BytesView row) {
    bool cut = false;
    for (; m_nextBorder < m_borders.size() && row >= m_borders[m_nextBorder]; ++m_nextBorder)
        cut = true;
    for (const auto &open : m_open) {
        open->last.type = CellType::Maximum;
        const std::uint64_t bytes = open->writer.bytesWritten();
        cut |= bytes >= largestFileBytes;
        if (bytes >= open->writtenBack + writeBackBytes) {
            open->file->prepareSync();
            open->writtenBack = bytes;
        }
    }
    if (cut)
        finish();
}

void HFileCutter::append(const CellView &cell, BytesView tags) {
    if (const int order = cell.row.compare(m_row); order < 0) {
        throw Error(Code::InvalidArgument, "A store file needs its cells in order, but one of row %1 is not.",
                    excerpt(cell.row, 200));
    } else if (order > 0) {
        m_row = cell.row;
        startRow(cell.row);
    }
    Open &open = fileFor(cell.family);
    Cell &last = open.last;
    if (cell.type == last.type && cell.timestamp == last.timestamp && cell.qualifier == last.qualifier)
        return;
    open.writer.append(cell, tags);
    m_totals.taggedCells += tags.empty() ? 0 : 1;
    last.qualifier = cell.qualifier;
    last.timestamp = cell.timestamp;
    last.type = cell.type;
}

void HFileCutter::finish() {
    for (const auto &open : m_open) {
        open->writer.finish(0, false, m_created);
        open->file->sync();
        ++m_totals.files;
        m_totals.cells += open->writer.cellCount();
        m_totals.bytes += open->writer.bytesWritten();
    }
    m_open.clear();
}

HFileCutter::OptionsOf optionsOfFamilies(TableDescriptor table, bool framedZstd) {
    return [table = std::move(table), framedZstd](const Bytes &name) {
        const FamilyDescriptor *family = table.family(name);
        HFileOptions options = HFileOptions::of(family ? *family : FamilyDescriptor(name));
        options.framedZstd = framedZstd;
        return options;
    };
}

BulkFolder::BulkFolder(const std::string &path) {
    if (path.empty())
        throw Error(Code::InvalidArgument, "HFiles need a folder to go to.");
    const fs::path whole = (fs::absolute(path) / "").lexically_normal().parent_path();
    m_path = whole;
    FileSystem &disk = *FileSystem::system();
    std::error_code ignored;
    const bool exists = disk.exists(m_path);
    if (exists && (!fs::is_directory(whole, ignored) || !disk.list(m_path).empty()))
        throw Error(Code::AlreadyExists, "%1 exists, and is not an empty folder. Name a new one.", path);
    // An existing folder may be a mount point, which nothing can be renamed onto.
    m_hidden = (exists ? whole : whole.parent_path()) / (".unfinished-" + randomName());
    disk.createDirectories(m_hidden);
}

BulkFolder::~BulkFolder() {
    removeTree(m_hidden);
}

std::unique_ptr<File> BulkFolder::create(const Bytes &family) {
    validateFamilyName(family);
    const std::string folder = m_hidden + '/' + family;
    FileSystem::system()->createDirectories(folder);
    return FileSystem::system()->open(folder + '/' + randomName(), OpenMode::Replace);
}

void BulkFolder::commit() {
    FileSystem &disk = *FileSystem::system();
    const std::string parent = fs::path(m_hidden).parent_path();
    const std::vector<std::string> families = disk.list(m_hidden);
    for (const std::string &family : families)
        disk.syncDirectory(fs::path(m_hidden) / family);
    if (parent == m_path) {
        for (const std::string &family : families)
            disk.rename(fs::path(m_hidden) / family, fs::path(m_path) / family);
        removeTree(m_hidden);
    } else {
        disk.rename(m_hidden, m_path);
    }
    disk.syncDirectory(parent);
}

ScratchFolder::ScratchFolder(const std::string &parent) {
    const std::string place = parent.empty() ? platform::largeTemporaryFolder() : parent;
    try {
        m_path = platform::makePrivateFolder(fs::absolute(place) / scratchPrefix);
    } catch (const std::system_error &failure) {
        throw Error(Code::Io, "Cannot keep temporary files in %1: %2. Choose another folder for them.", place,
                    failure.code().message());
    }
    FileSystem &disk = *FileSystem::system();
    try {
        // The lock gets its name only once it is held, or another process could take the folder for abandoned.
        m_lock = disk.open(m_path + "/new", OpenMode::Replace);
        m_lock->tryLock();
        disk.rename(m_path + "/new", m_path + "/lock");
        removeAbandoned(disk, place);
    } catch (...) {
        removeTree(m_path);
        throw;
    }
}

ScratchFolder::~ScratchFolder() {
    removeTree(m_path);
}

std::unique_ptr<File> ScratchFolder::create(const Bytes &family) {
    const std::string path = m_path + '/' + randomName();
    auto file = std::make_unique<UnsyncedFile>(FileSystem::system()->open(path, OpenMode::Replace));
    const std::lock_guard lock(m_mutex);
    m_files.push_back({family, path});
    return file;
}

std::vector<BulkFile> ScratchFolder::files() const {
    const std::lock_guard lock(m_mutex);
    return m_files;
}

} // namespace rl
