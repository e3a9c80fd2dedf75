#include "engine/embedded/store_lock.h"

#include "engine/model/error.h"
#include "engine/platform/process.h"

namespace rl {

StoreLock::StoreLock(FileSystem &fileSystem, const std::string &directory) {
    fileSystem.createDirectories(directory);
    m_file = fileSystem.open(directory + "/LOCK", OpenMode::Update);
    if (m_file->tryLock())
        return;
    Bytes holder(512, '\0');
    holder.resize(m_file->read(0, holder.data(), holder.size()));
    if (holder.empty())
        throw Error(Code::Locked, "Another process is opening the store %1. Close it first.", directory);
    throw Error(Code::Locked, "The store %1 is in use by %2. Close that program first.", directory,
                displayBytes(holder));
}

void StoreLock::sign() {
    try {
        m_file->truncate(0);
        m_file->write(0, platform::describeOwnProcess());
    } catch (const Error &) {
        // The lock holds without it, and a store on a full disk must still open.
    }
}

} // namespace rl
