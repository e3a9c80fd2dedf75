#include "engine/model/mutation.h"
#include "engine/model/utf8.h"

namespace rl {

Mutation &Mutation::put(Bytes family, Bytes qualifier, Bytes value, Timestamp at) {
    cells.push_back({std::move(family), std::move(qualifier), at, CellType::Put, std::move(value)});
    return *this;
}

Mutation &Mutation::deleteVersion(Bytes family, Bytes qualifier, Timestamp at) {
    cells.push_back({std::move(family), std::move(qualifier), at, CellType::Delete, {}});
    return *this;
}

Mutation &Mutation::deleteColumn(Bytes family, Bytes qualifier, Timestamp upTo) {
    cells.push_back({std::move(family), std::move(qualifier), upTo, CellType::DeleteColumn, {}});
    return *this;
}

Mutation &Mutation::deleteFamilyVersion(Bytes family, Timestamp at) {
    cells.push_back({std::move(family), {}, at, CellType::DeleteFamilyVersion, {}});
    return *this;
}

Mutation &Mutation::deleteFamily(Bytes family, Timestamp upTo) {
    cells.push_back({std::move(family), {}, upTo, CellType::DeleteFamily, {}});
    return *this;
}

void Mutation::validate() const {
    validateRowKey(row);
    if (cells.empty())
        throw Error(Code::InvalidArgument, "The write to row %1 has no columns.", displayBytes(row));
    for (const Cell &cell : cells) {
        if (cell.timestamp < 0)
            throw Error(Code::InvalidArgument, "A timestamp cannot be negative: %1.", cell.timestamp);
        constexpr std::size_t fixedBytes = 24; // Lengths, timestamp and type, as HBase counts them.
        const std::size_t size =
            fixedBytes + row.size() + cell.family.size() + cell.qualifier.size() + cell.value.size();
        if (size > maxCellBytes) {
            throw Error(Code::InvalidArgument, "A cell of row %1 takes %2 bytes; the limit is %3.", excerpt(row, 200),
                        size, maxCellBytes);
        }
    }
}

void validateRowKey(BytesView row) {
    if (row.empty())
        throw Error(Code::InvalidArgument, "A row key cannot be empty.");
    if (row.size() > maxRowKeyBytes)
        throw Error(Code::InvalidArgument, "A row key of %1 bytes is too long; the limit is %2.", row.size(),
                    maxRowKeyBytes);
}

} // namespace rl
