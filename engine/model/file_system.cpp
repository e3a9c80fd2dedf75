#include "engine/model/file_system.h"

#include "engine/model/error.h"
#include "engine/platform/files.h"

#include <algorithm>
#include <filesystem>

namespace rl {
namespace {

namespace fs = std::filesystem;

Error errorOf(const std::string &path, std::error_code failure) {
    if (platform::isDiskFull(failure))
        return Error(Code::DiskFull, "Cannot write %1: the disk is full. Free some space and try again.", path);
    return Error(failure == std::errc::no_such_file_or_directory ? Code::NotFound : Code::Io, "Cannot use %1: %2.",
                 path, failure.message());
}

/// Gives what `act` gives. A failure of the system becomes an Error that names the path.
template <typename Act>
auto on(const std::string &path, const Act &act) {
    try {
        return act();
    } catch (const std::system_error &failure) {
        throw errorOf(path, failure.code());
    }
}

class SystemFile final : public File {
public:
    SystemFile(std::string path, platform::Access access)
        : m_path(std::move(path)), m_file(on(m_path, [&] { return platform::openFile(m_path, access); })) {}

    const std::string &path() const override { return m_path; }
    std::uint64_t size() const override {
        return on(m_path, [&] { return platform::fileSize(m_file); });
    }
    std::size_t read(std::uint64_t offset, char *out, std::size_t length) const override {
        return on(m_path, [&] { return platform::readAt(m_file, offset, {out, length}); });
    }
    void write(std::uint64_t offset, BytesView bytes) override {
        on(m_path, [&] { platform::writeAt(m_file, offset, bytes); });
    }
    void truncate(std::uint64_t size) override {
        on(m_path, [&] { platform::truncateTo(m_file, size); });
    }
    void sync() override {
        on(m_path, [&] { platform::syncContent(m_file); });
    }
    void prepareSync() override { platform::startSync(m_file); }
    bool tryLock() override {
        return on(m_path, [&] { return platform::tryLock(m_file); });
    }

private:
    std::string m_path;
    platform::Descriptor m_file;
};

class SystemFileSystem final : public FileSystem {
public:
    std::unique_ptr<File> open(const std::string &path, OpenMode mode) override {
        using enum platform::Access;
        return std::make_unique<SystemFile>(path, mode == OpenMode::Read     ? Read
                                                  : mode == OpenMode::Update ? Update
                                                                             : Replace);
    }

    bool exists(const std::string &path) override {
        // fs::exists() would take a file where a folder should be for a missing entry.
        std::error_code failure;
        const fs::file_status status = fs::status(path, failure);
        if (failure && failure != std::errc::no_such_file_or_directory)
            throw errorOf(path, failure);
        return fs::exists(status);
    }

    std::vector<std::string> list(const std::string &directory) override {
        std::vector<std::string> names;
        on(directory, [&] {
            for (const fs::directory_entry &entry : fs::directory_iterator(directory))
                names.push_back(entry.path().filename());
        });
        std::ranges::sort(names);
        return names;
    }

    void remove(const std::string &path) override {
        on(path, [&] { fs::remove(path); });
    }

    void rename(const std::string &from, const std::string &to) override {
        on(from, [&] { fs::rename(from, to); });
    }

    void createDirectories(const std::string &path) override {
        if (exists(path))
            return;
        const std::string parent = fs::absolute(path).parent_path();
        createDirectories(parent);
        on(path, [&] { fs::create_directory(path); });
        syncDirectory(parent);
    }

    void syncDirectory(const std::string &path) override {
        on(path, [&] { platform::syncFolder(path); });
    }

    std::uint64_t freeBytes(const std::string &path) override {
        return on(path, [&] { return fs::space(path).available; });
    }

    /// The usual soft limit of 1,024 is for programs that use select(), and is ours to raise.
    std::size_t maxOpenFiles() override { return platform::raiseOpenFileLimit(16384); }
};

} // namespace

std::shared_ptr<FileSystem> FileSystem::system() {
    static const auto fileSystem = std::make_shared<SystemFileSystem>();
    return fileSystem;
}

} // namespace rl
