#pragma once

#include "engine/platform/descriptor.h"
#include "engine/shell/session.h"

namespace rl::cli {

/// A file, or standard input, read as it arrives. Throws Error: Io.
class ScriptFile {
public:
    explicit ScriptFile(const std::optional<std::string> &path);

    const Text &name() const { return m_name; }

    /// Waits for the next piece, and says what follows it.
    shell::Feed read(std::string &piece, const Call &call) const;

private:
    bool readable(int milliseconds) const;
    [[noreturn]] void fail(const std::system_error &failure) const;

    Text m_name;
    platform::Descriptor m_file;
};

} // namespace rl::cli
