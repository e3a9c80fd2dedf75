#pragma once

#include "engine/platform/descriptor.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace rl::platform {

enum class Access {
    Read,
    Stream,  ///< As Read, but neither opening a named pipe nor reading it waits.
    Update,  ///< Reads and writes; creates the file if it is missing.
    Replace, ///< As Update, and starts empty.
};

/// Who may read a file that is created.
enum class Readers { ByUmask, OwnerOnly };

Descriptor openFile(const std::string &path, Access access, Readers readers = Readers::ByUmask);
/// A file in that folder which has no name, and so goes with its descriptor.
Descriptor openUnnamedFile(const std::string &folder);

/// False for a pipe, a device or a folder, whose size means nothing.
bool isRegularFile(int file);
std::uint64_t fileSize(int file);
/// Fills `out`, stopping short only at the end of the file, and says how much. Any number of threads may read at once.
std::size_t readAt(int file, std::uint64_t offset, std::span<char> out);
/// Writes all of it.
void writeAt(int file, std::uint64_t offset, std::string_view bytes);
/// Sets where readSome() goes on.
void seekTo(int file, std::uint64_t offset);
void truncateTo(int file, std::uint64_t size);

/// Whether a failure means that the disk, or this account's share of it, is used up.
bool isDiskFull(std::error_code failure);

/// Makes the content and the size outlive a power cut.
void syncContent(int file);
/// Has the disk begin what syncContent() will wait for. Never throws.
void startSync(int file);
/// Makes the names in a folder outlive a power cut.
void syncFolder(const std::string &path);

/// Takes an exclusive lock that ends with the descriptor. False when another holds it, in this process too.
bool tryLock(int file);
/// Waits for that lock. Where the file system has no locks, it returns without one.
void awaitLock(int file);

/// Raises the limit on open files to `wanted`, as far as that is allowed, and gives the limit. Never lowers it.
std::size_t raiseOpenFileLimit(std::size_t wanted);

/// $TMPDIR, else /tmp.
std::string temporaryFolder();
/// $TMPDIR, else /var/tmp, because /tmp is often kept in memory.
std::string largeTemporaryFolder();
/// Makes a folder that only this account can enter, at `prefix` followed by random letters, and gives its path.
std::string makePrivateFolder(const std::string &prefix);
/// Whether this is a folder, not a link to one, and belongs to this account.
bool isOwnFolder(const std::string &path);

/// The open descriptor that a path typed by the user stands for, as "-" does for standard output.
std::optional<int> descriptorNamed(std::string_view path);

} // namespace rl::platform
