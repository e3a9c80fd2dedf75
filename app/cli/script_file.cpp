#include "app/cli/script_file.h"

#include "engine/platform/files.h"

namespace rl::cli {

using shell::Feed;

ScriptFile::ScriptFile(const std::optional<std::string> &path)
    : m_name(path ? Text("%1", displayBytes(*path)) : Text("standard input")) {
    try {
        m_file =
            path ? platform::openFile(*path, platform::Access::Read) : platform::duplicate(platform::standardInput);
    } catch (const std::system_error &failure) {
        fail(failure);
    }
}

Feed ScriptFile::read(std::string &piece, const Call &call) const {
    piece.resize(1 << 16);
    try {
        std::optional<std::size_t> count;
        while (!readable(50) || !(count = platform::readSome(m_file, piece)))
            call.check();
        piece.resize(*count);
    } catch (const std::system_error &failure) {
        fail(failure);
    }
    if (piece.empty())
        return Feed::End;
    return readable(0) ? Feed::More : Feed::Pause;
}

bool ScriptFile::readable(int milliseconds) const {
    return platform::awaitReady(m_file, platform::Direction::Read, milliseconds);
}

void ScriptFile::fail(const std::system_error &failure) const {
    throw Error(Code::Io, "Cannot read %1: %2.", m_name, failure.code().message());
}

} // namespace rl::cli
