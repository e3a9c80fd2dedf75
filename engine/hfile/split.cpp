#include "engine/hfile/split.h"

#include "engine/hfile/inspector.h"
#include "engine/hfile/layout.h"

namespace rl {
namespace {

using namespace hfile;

HFileOptions optionsLike(const std::shared_ptr<File> &file) {
    const auto layout = Layout::load(file, nullptr);
    const BloomKind &bloom = layout->bloom.kind();
    Bytes start(4, '\0');
    file->read(layout->trailer.rootOffset + BlockHeader::size, start.data(), start.size());
    return {.compression = layout->info.compression,
            .encoding = layout->info.encoding,
            .bloom = bloom.type == BloomKind::None || layout->info.bloomBytes == 0 ? "NONE" : layout->info.bloom,
            .bloomPrefix = bloom.prefixBytes,
            .framedZstd = !isBareZstd(start),
            .tags = layout->cellFormat.hasTags,
            .compressTags = layout->cellFormat.compressesTags};
}

bool isStorable(const CellView &cell) {
    using enum CellType;
    return !cell.row.empty() && (cell.type == Put || cell.type == Delete || cell.type == DeleteFamilyVersion ||
                                 cell.type == DeleteColumn || cell.type == DeleteFamily);
}

} // namespace

HFileCutter::Totals splitHFile(const BulkFile &file, const std::vector<Bytes> &borders, BulkSink &pieces,
                               const Call &call, const std::optional<HFileOptions> &options,
                               const std::function<void(std::uint64_t)> &reached) {
    const std::shared_ptr<File> opened = FileSystem::system()->open(file.path, OpenMode::Read);
    const HFileInspector source(opened);
    HFileCutter cutter(
        pieces, [chosen = options ? *options : optionsLike(opened)](const Bytes &) { return chosen; }, borders,
        source.info().created);
    std::uint64_t cells = 0;
    source.cells({}, [&](const HFileInspector::StoredCell &cell) {
        if (cell.place.cell == 0) {
            call.check();
            if (reached)
                reached(cell.place.block);
        }
        if (cell.family != file.family) {
            throw Error(Code::InvalidArgument, "%1 holds cells of family %2, not of %3.", file.path,
                        displayBytes(cell.family), displayBytes(file.family));
        }
        if (!isStorable(cell)) {
            throw Error(Code::Damaged, "The store file %1 is damaged: the block at byte %2 is malformed.", file.path,
                        cell.place.block);
        }
        try {
            cutter.append(cell, cell.tags);
        } catch (const Error &error) {
            if (error.code() != Code::InvalidArgument)
                throw;
            throw Error(Code::InvalidArgument, "%1 cannot be loaded. %2", file.path, error);
        }
        ++cells;
        return true;
    });
    if (cells != source.info().cellCount)
        throw Error(Code::Damaged, "The store file %1 is damaged: its cells are not those that it lists.", file.path);
    cutter.finish();
    return cutter.totals();
}

} // namespace rl
