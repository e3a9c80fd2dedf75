#pragma once

#include <optional>
#include <span>
#include <system_error>
#include <utility>

/// What the operating system does for us. Nothing here words a message: a failure throws std::system_error, whose code
/// compares with std::errc, and the caller says what it was doing. No child process inherits a descriptor made here.
namespace rl::platform {

inline constexpr int standardInput = 0, standardOutput = 1, standardError = 2;

/// Owns an open file, pipe or socket, and closes it. Functions take the plain number, to which it converts.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : m_number(number) {}
    Descriptor(Descriptor &&other) noexcept : m_number(other.release()) {}
    Descriptor &operator=(Descriptor &&other) noexcept {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    operator int() const { return m_number; }
    bool isOpen() const { return m_number >= 0; }
    /// The caller now owns it.
    int release() { return std::exchange(m_number, -1); }

private:
    int m_number = -1;
};

/// Another descriptor of the same file or socket, which stays open when the first is closed.
Descriptor duplicate(int descriptor);

enum class Direction { Read, Write };

/// Whether a read or a write would not wait, because it can go ahead or would end at once. Waits that long for it, and
/// without limit for a negative time. A signal may cut the wait short. Never throws.
bool awaitReady(int descriptor, Direction direction, int milliseconds);

/// Fills some of `out`, and says how much: zero at the end. Nothing when the caller should try again.
std::optional<std::size_t> readSome(int descriptor, std::span<char> out);

/// For this folder's own use: the result of a system call, unless it is negative. Then errno is thrown.
template <typename Result>
Result checked(Result result) {
    if (result < 0)
        throw std::system_error(errno, std::generic_category());
    return result;
}

} // namespace rl::platform
