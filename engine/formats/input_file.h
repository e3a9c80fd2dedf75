#pragma once

#include "engine/model/call.h"
#include "engine/platform/descriptor.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>

struct z_stream_s;

namespace rl {

/// The bytes of a file or a pipe. One that starts as gzip does is unpacked, all its members in turn.
class InputFile {
public:
    /// The path "-" is standard input. Throws Error: NotFound, Io.
    explicit InputFile(std::string path);
    ~InputFile();
    InputFile(const InputFile &) = delete;
    InputFile &operator=(const InputFile &) = delete;

    /// Fills some of `out`, and says how much: zero at the end. Throws Error: Io; Damaged for gzip that is cut short or
    /// corrupt, once all before the fault has been given; and what Call::check() throws, also while a pipe is silent.
    std::size_t read(std::span<char> out, const Call &call);
    /// For a file that canReopen() and is not packed.
    void seek(std::int64_t offset);

    const std::string &path() const { return m_path; }
    bool canReopen() const { return m_size > 0 && m_path != "-"; }
    /// Known after the first read().
    bool isPacked() const { return m_unpacker != nullptr; }
    /// Both count the file's own bytes, packed as they are. The size of a pipe is zero.
    std::int64_t size() const { return m_size; }
    std::int64_t position() const { return m_position - std::ssize(m_unused); }

private:
    std::size_t readRaw(std::span<char> out, const Call &call);
    bool refill(const Call &call);
    void recognise(const Call &call);
    std::size_t unpack(std::span<char> out, const Call &call);

    std::string m_path;
    platform::Descriptor m_descriptor;
    std::int64_t m_size = 0;
    std::int64_t m_position = 0;
    std::string m_buffer;
    std::string_view m_unused; ///< Of m_buffer.
    std::unique_ptr<z_stream_s> m_unpacker;
    bool m_recognised = false;
    bool m_betweenMembers = false;
};

} // namespace rl
