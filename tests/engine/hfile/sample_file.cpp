#include "tests/engine/hfile/sample_file.h"

namespace rl::test {
namespace {

Bytes randomBytes(std::mt19937 &random, std::size_t size) {
    constexpr char alphabet[] = {'\0', '\1', 'a', '\x7F', '\x80', '\xFF'};
    Bytes bytes(size, '\0');
    for (char &byte : bytes)
        byte = alphabet[random() % sizeof alphabet];
    return bytes;
}

} // namespace

CellKey randomKey(std::mt19937 &random) {
    constexpr CellType types[] = {CellType::Put,
                                  CellType::Put,
                                  CellType::Put,
                                  CellType::Delete,
                                  CellType::DeleteColumn,
                                  CellType::DeleteFamily,
                                  CellType::DeleteFamilyVersion};
    constexpr std::size_t prefixes[] = {0, 0, 0, 6, 9, 150};
    CellKey key{Bytes(prefixes[random() % std::size(prefixes)], 'a')};
    key.row += randomBytes(random, 1 + random() % 4);
    key.qualifier = randomBytes(random, random() % 3);
    constexpr Timestamp times[] = {0, 1000, 1700000000000, 1700000000300};
    key.timestamp = times[random() % std::size(times)];
    key.type = types[random() % std::size(types)];
    return key;
}

Cells randomCells(std::mt19937 &random, std::size_t count) {
    Cells cells;
    while (cells.size() < count) {
        const CellKey key = randomKey(random);
        cells[key] = randomBytes(random, random() % (random() % 50 == 0 ? 1000 : 20));
    }
    return cells;
}

Bytes numberedRow(int number) {
    const std::string digits = std::to_string(number);
    return "row" + Bytes(7 - digits.size(), '0') + digits;
}

Cells numberedCells(int rows, std::size_t valueBytes, int step) {
    Cells cells;
    for (int index = 0; index < rows; ++index)
        cells.emplace_hint(cells.end(), CellKey{numberedRow(index * step), "q"},
                           Bytes(valueBytes, static_cast<char>('a' + index % 26)));
    return cells;
}

Cells readCells(const HFileReader &reader, CachePolicy policy) {
    Cells cells;
    const auto cursor = reader.cursor(policy);
    cursor->seek(CellView::firstOnRow({}));
    while (const CellView *cell = cursor->next()) {
        const CellKey key{Bytes(cell->row), Bytes(cell->qualifier), cell->timestamp, cell->type};
        if (cell->family != "f" || (!cells.empty() && !(cells.rbegin()->first < key)))
            throw std::logic_error("The cursor gave a cell twice, out of order or with a wrong family.");
        cells.emplace_hint(cells.end(), key, cell->value);
    }
    return cells;
}

Bytes tagsOfCell(std::size_t number) {
    Bytes tags;
    for (std::size_t index = 0; index < number % 4; ++index) {
        const std::size_t choice = (number * number + index) % (index == 0 ? 7 : 401);
        const Bytes tag = static_cast<char>(70 + index) + std::to_string(choice) + Bytes(choice == 5 ? 130 : 0, 't');
        appendBigEndian(tags, static_cast<std::uint16_t>(tag.size()));
        tags += tag;
    }
    return tags;
}

SampleFile::SampleFile(const Cells &cells, const HFileOptions &options) {
    HFileWriter writer(*m_file, options);
    for (const auto &[key, value] : cells)
        writer.append(key.view(value), tagsOfCell(writer.cellCount()), sequenceOfCell(writer.cellCount()));
    writer.finish(1, false, 0);
}

Bytes SampleFile::content() const {
    Bytes bytes(m_file->size(), '\0');
    m_file->read(0, bytes.data(), bytes.size());
    return bytes;
}

void SampleFile::setContent(BytesView bytes) const {
    m_file->write(0, bytes);
    m_file->truncate(bytes.size());
}

std::shared_ptr<HFileReader> SampleFile::open(std::shared_ptr<BlockCache> cache) const {
    return HFileReader::open(m_file, std::move(cache));
}

} // namespace rl::test
