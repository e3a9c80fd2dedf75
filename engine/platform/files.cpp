#include "engine/platform/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace rl::platform {
namespace {

int flagsOf(Access access) {
    switch (access) {
    case Access::Read:
        return O_RDONLY;
    case Access::Stream:
        return O_RDONLY | O_NONBLOCK;
    case Access::Update:
        return O_RDWR | O_CREAT;
    case Access::Replace:
        break;
    }
    return O_RDWR | O_CREAT | O_TRUNC;
}

std::string chosenTemporaryFolder(const char *otherwise) {
    const char *folder = std::getenv("TMPDIR");
    return folder && *folder ? folder : otherwise;
}

} // namespace

Descriptor openFile(const std::string &path, Access access, Readers readers) {
    const mode_t mode = readers == Readers::OwnerOnly ? 0600 : 0666;
    return Descriptor(checked(::open(path.c_str(), flagsOf(access) | O_CLOEXEC, mode)));
}

Descriptor openUnnamedFile(const std::string &folder) {
    std::string path = folder + "/regionlens-XXXXXX";
    Descriptor file(checked(::mkostemp(path.data(), O_CLOEXEC)));
    ::unlink(path.c_str());
    return file;
}

bool isRegularFile(int file) {
    struct stat status {};
    return ::fstat(file, &status) == 0 && S_ISREG(status.st_mode);
}

std::uint64_t fileSize(int file) {
    struct stat status {};
    checked(::fstat(file, &status));
    return static_cast<std::uint64_t>(status.st_size);
}

std::size_t readAt(int file, std::uint64_t offset, std::span<char> out) {
    std::size_t done = 0;
    while (done < out.size()) {
        const ssize_t count = ::pread(file, out.data() + done, out.size() - done, static_cast<off_t>(offset + done));
        if (count == 0)
            break;
        if (count > 0 || errno != EINTR)
            done += static_cast<std::size_t>(checked(count));
    }
    return done;
}

void writeAt(int file, std::uint64_t offset, std::string_view bytes) {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count =
            ::pwrite(file, bytes.data() + done, bytes.size() - done, static_cast<off_t>(offset + done));
        if (count >= 0 || errno != EINTR)
            done += static_cast<std::size_t>(checked(count));
    }
}

void seekTo(int file, std::uint64_t offset) {
    checked(::lseek(file, static_cast<off_t>(offset), SEEK_SET));
}

void truncateTo(int file, std::uint64_t size) {
    checked(::ftruncate(file, static_cast<off_t>(size)));
}

bool isDiskFull(std::error_code failure) {
    return failure.value() == ENOSPC || failure.value() == EDQUOT;
}

void syncContent(int file) {
    checked(::fdatasync(file));
}

void startSync(int file) {
    ::sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE);
}

void syncFolder(const std::string &path) {
    const Descriptor folder(checked(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)));
    checked(::fsync(folder));
}

bool tryLock(int file) {
    const int result = ::flock(file, LOCK_EX | LOCK_NB);
    if (result < 0 && errno == EWOULDBLOCK)
        return false;
    checked(result);
    return true;
}

void awaitLock(int file) {
    while (::flock(file, LOCK_EX) < 0 && errno == EINTR) {
    }
}

std::size_t raiseOpenFileLimit(std::size_t wanted) {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, wanted)), limit.rlim_max};
    return ::setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

std::string temporaryFolder() {
    return chosenTemporaryFolder("/tmp");
}

std::string largeTemporaryFolder() {
    return chosenTemporaryFolder("/var/tmp");
}

std::string makePrivateFolder(const std::string &prefix) {
    std::string path = prefix + "XXXXXX";
    checked(::mkdtemp(path.data()) ? 0 : -1);
    return path;
}

bool isOwnFolder(const std::string &path) {
    struct stat status {};
    return ::lstat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == ::geteuid();
}

std::optional<int> descriptorNamed(std::string_view path) {
    if (path == "-" || path == "/dev/stdout")
        return standardOutput;
    if (path == "/dev/stderr")
        return standardError;
    constexpr std::string_view folder = "/dev/fd/";
    int number = -1;
    if (!path.starts_with(folder) ||
        std::from_chars(path.begin() + folder.size(), path.end(), number).ptr != path.end())
        return std::nullopt;
    return number >= 0 ? std::optional(number) : std::nullopt;
}

} // namespace rl::platform
