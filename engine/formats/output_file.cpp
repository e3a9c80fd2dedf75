#include "engine/formats/output_file.h"

#include "engine/model/bytes.h"
#include "engine/model/error.h"
#include "engine/platform/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace rl {

void checkOutputName(const std::string &path) {
    if (QString::fromStdString(path).toStdString() != path)
        throw Error(Code::InvalidArgument, "The name %1 is not in UTF-8, so another file would be written.",
                    displayBytes(path));
}

OutputFile::OutputFile(std::string path) : m_path(std::move(path)) {
    checkOutputName(m_path);
    // QSaveFile::commit() overlooks a failure to empty Qt's own buffer.
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    const QFileInfo target(QString::fromStdString(m_path));
    if (const std::optional<int> descriptor = platform::descriptorNamed(m_path)) {
        auto output = std::make_unique<QFile>();
        output->open(*descriptor, mode);
        m_file = std::move(output);
    } else if (target.exists() && !target.isFile()) {
        m_file = std::make_unique<QFile>(target.filePath());
    } else {
        m_file = std::make_unique<QSaveFile>(target.filePath());
    }
    if (!m_file->isOpen() && !m_file->open(mode))
        fail();
}

OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view bytes) {
    m_buffer += bytes;
    if (m_buffer.size() >= 256 << 10)
        flush();
}

void OutputFile::commit() {
    flush();
    if (auto *file = qobject_cast<QSaveFile *>(m_file.get()); file && !file->commit())
        fail();
}

void OutputFile::flush() {
    for (std::string_view rest = m_buffer; !rest.empty();) {
        const qint64 written = m_file->write(rest.data(), std::ssize(rest));
        if (written <= 0)
            fail();
        rest.remove_prefix(written);
    }
    m_buffer.clear();
}

void OutputFile::fail() const {
    throw Error(m_file->error() == QFileDevice::ResourceError ? Code::DiskFull : Code::Io, "Cannot write %1: %2",
                m_path, m_file->errorString().toStdString());
}

void saveFile(const std::string &path, std::string_view content) {
    OutputFile file(path);
    file.write(content);
    file.commit();
}

} // namespace rl
