#include "engine/formats/input_file.h"

#include "engine/model/error.h"
#include "engine/platform/files.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

namespace rl {
namespace {

constexpr std::size_t bufferBytes = 64 << 10;
constexpr std::string_view gzipMagic = "\x1F\x8B";
constexpr int gzipWindow = MAX_WBITS + 16;

Error cannotRead(const std::string &path, const std::system_error &failure) {
    return Error(failure.code() == std::errc::no_such_file_or_directory ? Code::NotFound : Code::Io,
                 "Cannot read %1: %2.", path, failure.code().message());
}

/// No choice of encoding would help with these.
void refuseOtherKinds(const std::string &path, std::string_view start) {
    using namespace std::string_view_literals;
    if (start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")) {
        throw Error(Code::Damaged, "%1 is a workbook or a zip archive, not text. Save it as CSV, or unpack it.", path);
    }
    if (start.starts_with("SQLite format 3\0"sv)) {
        throw Error(Code::Damaged, "%1 is an SQLite database, not text. Import it as a database (--source-table).",
                    path);
    }
}

} // namespace

InputFile::InputFile(std::string path) : m_path(std::move(path)), m_buffer(bufferBytes, '\0') {
    try {
        m_descriptor = m_path == "-" ? platform::duplicate(platform::standardInput)
                                     : platform::openFile(m_path, platform::Access::Stream);
        if (platform::isRegularFile(m_descriptor))
            m_size = static_cast<std::int64_t>(platform::fileSize(m_descriptor));
    } catch (const std::system_error &failure) {
        throw cannotRead(m_path, failure);
    }
}

InputFile::~InputFile() {
    if (m_unpacker)
        inflateEnd(m_unpacker.get());
}

std::size_t InputFile::read(std::span<char> out, const Call &call) {
    if (!m_recognised)
        recognise(call);
    if (m_unpacker)
        return unpack(out, call);
    if (m_unused.empty())
        return readRaw(out, call);
    const std::size_t count = m_unused.copy(out.data(), out.size());
    m_unused.remove_prefix(count);
    return count;
}

void InputFile::seek(std::int64_t offset) {
    try {
        platform::seekTo(m_descriptor, offset);
    } catch (const std::system_error &failure) {
        throw cannotRead(m_path, failure);
    }
    m_position = offset;
    m_unused = {};
    m_recognised = true;
}

std::size_t InputFile::readRaw(std::span<char> out, const Call &call) {
    for (;;) {
        call.check();
        if (!platform::awaitReady(m_descriptor, platform::Direction::Read, 50))
            continue;
        try {
            if (const std::optional<std::size_t> count = platform::readSome(m_descriptor, out)) {
                m_position += static_cast<std::int64_t>(*count);
                return *count;
            }
        } catch (const std::system_error &failure) {
            throw cannotRead(m_path, failure);
        }
    }
}

bool InputFile::refill(const Call &call) {
    if (m_unused.empty())
        m_unused = {m_buffer.data(), readRaw(m_buffer, call)};
    return !m_unused.empty();
}

void InputFile::recognise(const Call &call) {
    // A pipe may give one byte at a time.
    if (refill(call) && m_unused == gzipMagic.substr(0, 1))
        m_unused = {m_buffer.data(), 1 + readRaw(std::span(m_buffer).subspan(1), call)};
    m_recognised = true;
    if (!m_unused.starts_with(gzipMagic))
        return refuseOtherKinds(m_path, m_unused);
    m_unpacker = std::make_unique<z_stream>();
    if (inflateInit2(m_unpacker.get(), gzipWindow) != Z_OK)
        throw std::bad_alloc();
}

std::size_t InputFile::unpack(std::span<char> out, const Call &call) {
    z_stream &stream = *m_unpacker;
    for (;;) {
        call.check();
        const bool hasInput = refill(call);
        if (m_betweenMembers) {
            if (!hasInput)
                return 0;
            // Tapes and block devices pad a file with zeros.
            m_unused.remove_prefix(std::min(m_unused.find_first_not_of('\0'), m_unused.size()));
            if (m_unused.empty())
                continue;
            inflateReset(&stream);
        }
        stream.next_in = reinterpret_cast<const Bytef *>(m_unused.data());
        stream.avail_in = static_cast<uInt>(m_unused.size());
        stream.next_out = reinterpret_cast<Bytef *>(out.data());
        stream.avail_out = static_cast<uInt>(out.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        m_unused.remove_prefix(m_unused.size() - stream.avail_in);
        m_betweenMembers = status == Z_STREAM_END;
        if (status == Z_MEM_ERROR)
            throw std::bad_alloc();
        if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
            throw Error(Code::Damaged,
                        "%1 is a damaged gzip file (%2), so what was read from it may be wrong too. Get another copy.",
                        m_path, stream.msg ? stream.msg : zError(status));
        }
        if (const std::size_t count = out.size() - stream.avail_out; count > 0)
            return count;
        if (!hasInput)
            throw Error(Code::Damaged, "%1 is a gzip file that is cut short. Get a complete copy.", m_path);
    }
}

} // namespace rl
