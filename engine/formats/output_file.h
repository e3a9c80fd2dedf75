#pragma once

#include <memory>
#include <string>

class QFileDevice;

namespace rl {

/// Throws Error: InvalidArgument for a path that is not UTF-8, as Qt would take it for another.
void checkOutputName(const std::string &path);

/// A file that appears under its name only when it is complete. Until commit() an older file of that name stays as it
/// is, and without it nothing is left behind. One thread at a time. Each call throws Error: Io or DiskFull.
class OutputFile {
public:
    /// The path "-" is standard output. It, a pipe and a device are written directly. Checks the name as above.
    explicit OutputFile(std::string path);
    ~OutputFile();

    /// Buffered.
    void write(std::string_view bytes);
    void commit();

private:
    void flush();
    [[noreturn]] void fail() const;

    std::string m_path;
    std::unique_ptr<QFileDevice> m_file;
    std::string m_buffer;
};

/// Writes all of an OutputFile in one go.
void saveFile(const std::string &path, std::string_view content);

} // namespace rl
