#include "engine/transfer/hfile_folder.h"

#include "engine/commands/describe.h"
#include "engine/hfile/inspector.h"
#include "engine/transfer/import_job.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

namespace rl {
namespace {

using Entry = HFileFolder::Entry;

bool isFolder(const std::string &path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

Entry readEntry(const Bytes &family, const std::string &path) {
    if (isFolder(path)) {
        throw Error(
            Code::InvalidArgument,
            "%1 is a folder, where an HFile should be. Choose the folder that holds one folder for each family.", path);
    }
    const HFileInspector file(path);
    file.cells({}, [&](const CellView &cell) {
        if (cell.family != family) {
            throw Error(Code::InvalidArgument, "%1 holds cells of family %2, so its folder must have that name.", path,
                        displayBytes(cell.family));
        }
        return false;
    });
    return {{family, path}, file.info()};
}

/// The most puts that one column has in the file.
std::int64_t mostVersions(const Entry &file, const std::function<void(std::uint64_t)> &reached) {
    std::int64_t most = 0, count = 0;
    Bytes row, qualifier;
    HFileInspector(file.path).cells({}, [&](const HFileInspector::StoredCell &cell) {
        if (cell.place.cell == 0)
            reached(cell.place.block);
        if (cell.row != row || cell.qualifier != qualifier) {
            row = cell.row;
            qualifier = cell.qualifier;
            count = 0;
        }
        most = std::max(most, count += cell.type == CellType::Put ? 1 : 0);
        return true;
    });
    return most;
}

/// Tells the progress of a pass over all files, and stops it on request.
class Pass {
public:
    Pass(const HFileFolder &folder, const Call &call, const FolderLoad::Progress &progress)
        : m_bytes(folder.bytes()), m_call(call), m_progress(progress) {}

    std::function<void(std::uint64_t)> through(const Entry &file) {
        return [this, before = std::exchange(m_done, m_done + file.info.fileBytes)](std::uint64_t offset) {
            m_call.check();
            if (m_progress)
                m_progress(FolderLoad::Step::Checking, before + offset, m_bytes);
        };
    }

private:
    std::uint64_t m_bytes;
    std::uint64_t m_done = 0;
    const Call &m_call;
    const FolderLoad::Progress &m_progress;
};

FamilyDescriptor familyFor(const HFileFolder &folder, const Bytes &name, Pass &pass) {
    FamilyDescriptor family(name);
    // Files that overlap may each hold versions of one column. Each adds its own from its first row to its last.
    std::map<Bytes, std::int64_t> steps;
    const HFileInfo *newest = nullptr;
    for (const Entry &file : folder.files) {
        if (file.family != name)
            continue;
        const std::int64_t versions = mostVersions(file, pass.through(file));
        steps[file.info.firstRow] += versions;
        steps[keyAfter(file.info.lastRow)] -= versions;
        newest = &file.info;
    }
    std::int64_t most = 1;
    for (std::int64_t here = 0; const auto &[row, step] : steps)
        most = std::max(most, here += step);
    const auto adopt = [&](std::string_view keyword, const std::string &value) {
        if (family.get(keyword) != value)
            family.set(keyword, value);
    };
    adopt("VERSIONS", std::to_string(std::min<std::int64_t>(most, std::numeric_limits<std::int32_t>::max())));
    adopt("COMPRESSION", newest->compression);
    adopt("DATA_BLOCK_ENCODING", newest->encoding);
    if (newest->bloom == "ROWCOL" || newest->bloom == "NONE")
        adopt("BLOOMFILTER", newest->bloom);
    return family;
}

} // namespace

std::size_t HFileFolder::Entry::regionsSpanned(const std::vector<Bytes> &borders) const {
    return 1 + static_cast<std::size_t>(std::ranges::upper_bound(borders, info.lastRow) -
                                        std::ranges::upper_bound(borders, info.firstRow));
}

HFileFolder HFileFolder::read(const std::string &path, const Call &call) {
    FileSystem &disk = *FileSystem::system();
    if (disk.exists(path) && !isFolder(path))
        throw Error(Code::InvalidArgument, "%1 is a file. Choose the folder that holds one folder for each family.",
                    path);
    const auto isMarker = [](const std::string &name) { return name.starts_with('.') || name.starts_with('_'); };
    HFileFolder folder{path};
    std::vector<std::string> strays;
    for (const std::string &family : disk.list(path)) {
        const std::string place = std::filesystem::path(path) / family;
        if (!isFolder(place)) {
            if (!isMarker(family))
                strays.push_back(family);
            continue;
        }
        if (family.starts_with('.') || family == "_temporary" || family == "_logs" || family == "recovered.edits")
            continue;
        for (const std::string &name : disk.list(place)) {
            call.check();
            if (isMarker(name))
                continue;
            if (Entry file = readEntry(family, std::filesystem::path(place) / name); file.info.cellCount > 0)
                folder.files.push_back(std::move(file));
        }
    }
    if (folder.files.empty()) {
        throw Error(Code::NotFound,
                    "%1 has no HFile with cells. They must lie in one folder for each family, as FOLDER/family/file.",
                    path);
    }
    if (!strays.empty()) {
        folder.notes.emplace_back("Files that lie in no family's folder are not loaded: %1, such as %2.", strays.size(),
                                  displayBytes(strays.front()));
    }
    std::ranges::stable_sort(folder.files, {}, [](const Entry &file) {
        return std::tie(file.info.maxSequence, file.info.created, file.family, file.info.firstRow);
    });
    return folder;
}

std::uint64_t HFileFolder::bytes() const {
    std::uint64_t sum = 0;
    for (const Entry &file : files)
        sum += file.info.fileBytes;
    return sum;
}

std::uint64_t HFileFolder::cells() const {
    std::uint64_t sum = 0;
    for (const Entry &file : files)
        sum += file.info.cellCount;
    return sum;
}

std::vector<Bytes> HFileFolder::families() const {
    std::set<Bytes> names;
    for (const Entry &file : files)
        names.insert(file.family);
    return {names.begin(), names.end()};
}

void HFileFolder::checkFamilies(const TableDescriptor &table) const {
    for (const Bytes &family : families()) {
        if (!table.families.empty() && !table.family(family)) {
            throw Error(Code::NotFound, "The table %1 has no column family %2. Add it, or move its folder away.",
                        table.name.toString(), displayBytes(family));
        }
    }
}

std::vector<Bytes> HFileFolder::splits() const {
    std::vector<std::pair<BytesView, BytesView>> spans;
    for (const Entry &file : files)
        spans.emplace_back(file.info.firstRow, file.info.lastRow);
    std::ranges::sort(spans);
    std::vector<Bytes> keys;
    for (BytesView reach; const auto &[first, last] : spans) {
        if (!reach.empty() && first > reach)
            keys.emplace_back(first);
        reach = std::max(reach, last);
    }
    return keys;
}

FolderLoad::Report FolderLoad::run(Connection &connection, const Call &call, const Progress &progress) const {
    BulkLoad load = bulkLoadTo(table, destination);
    const std::optional<TableDescriptor> existing = describeIfPresent(connection, table, call);
    if (existing) {
        folder->checkFamilies(*existing);
        connection.bulkLoad(load, call);
    } else if (!create) {
        throw Error(Code::NotFound, "There is no table %1.", displayBytes(table.toString()));
    }
    // A cluster takes whatever it is given, whereas the embedded engine checks every cell itself.
    if (Pass pass(*folder, call, progress); !destination.staging.empty()) {
        for (const Entry &file : folder->files)
            HFileInspector(file.path).verify(pass.through(file));
    }

    Report report;
    if (!existing) {
        TableDescriptor descriptor(table);
        for (Pass pass(*folder, call, progress); const Bytes &family : folder->families())
            descriptor.families.push_back(familyFor(*folder, family, pass));
        report.createdSplits = folder->splits();
        connection.createTable(descriptor, report.createdSplits, call);
        report.createdTable = descriptor;
    }
    load.files.assign(folder->files.begin(), folder->files.end());
    if (progress)
        load.progress = std::bind_front(progress, Step::Loading);
    try {
        const std::vector<Bytes> borders = regionBorders(connection, table, call);
        for (const Entry &file : folder->files)
            report.splitFiles += file.regionsSpanned(borders) > 1 ? 1 : 0;
        report.outcome = connection.bulkLoad(load, call);
    } catch (const Error &error) {
        if (error.code() == Code::OutcomeUnknown)
            report.outcome.unknown.emplace_back();
        else if (existing)
            throw;
        report.outcome.error = error;
    }
    return report;
}

std::vector<std::string> FolderLoad::arguments() const {
    std::vector<std::string> words = destination.arguments();
    words.insert(words.begin(), {"bulk-load", table.toString(), folder->path});
    if (!create)
        words.emplace_back("--no-create");
    return words;
}

} // namespace rl
