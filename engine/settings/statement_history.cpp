#include "engine/settings/statement_history.h"

#include "engine/model/bytes.h"
#include "engine/model/error.h"
#include "engine/model/strings.h"
#include "engine/platform/files.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace rl {
namespace {

Error cannotKeep(const std::string &path, std::error_code reason) {
    return {Code::Io, "Cannot keep the history of statements in %1: %2.", path, reason.message()};
}

std::vector<std::string> linesOf(const std::string &path, const std::string &firstLine) {
    std::ifstream file(path);
    if (!file && errno != ENOENT)
        throw cannotKeep(path, {errno, std::generic_category()});
    std::string line;
    if (std::getline(file, line) && line != firstLine)
        throw Error(Code::NewerFormat, "%1 is not a history that this release can read, so none is kept.", path);
    std::vector<std::string> lines;
    while (std::getline(file, line))
        lines.push_back(line);
    return lines;
}

void keepNewest(std::vector<std::string> &lines) {
    lines.erase(lines.begin(),
                lines.end() - static_cast<std::ptrdiff_t>(std::min(lines.size(), StatementHistory::maxEntries)));
}

} // namespace

std::vector<std::string> StatementHistory::load() const {
    std::vector<std::string> lines = linesOf(m_path, m_firstLine);
    keepNewest(lines);
    std::ranges::transform(lines, lines.begin(), unescapeBytes);
    return lines;
}

void StatementHistory::add(std::string_view statement) const {
    if (statement.find_first_not_of(" \t\n") == std::string_view::npos || statement.size() > maxEntryBytes)
        return;
    const std::filesystem::path folder = std::filesystem::path(m_path).parent_path();
    std::error_code seenByOpen;
    std::filesystem::create_directories(folder, seenByOpen);
    try {
        using enum platform::Access;
        const platform::Descriptor lock = platform::openFile(m_path + ".lock", Update, platform::Readers::OwnerOnly);
        platform::awaitLock(lock);

        std::vector<std::string> lines = linesOf(m_path, m_firstLine);
        std::erase(lines, displayBytes(statement));
        lines.push_back(displayBytes(statement));
        keepNewest(lines);
        const std::string fresh = m_path + ".new";
        platform::writeAt(platform::openFile(fresh, Replace, platform::Readers::OwnerOnly), 0,
                          m_firstLine + '\n' + joined(lines, "\n") + '\n');
        std::filesystem::rename(fresh, m_path);
    } catch (const std::system_error &failure) {
        throw cannotKeep(m_path, failure.code());
    }
}

} // namespace rl
