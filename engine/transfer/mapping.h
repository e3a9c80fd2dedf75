#pragma once

#include "engine/formats/csv_reader.h"
#include "engine/keys/values.h"
#include "engine/model/mutation.h"
#include "engine/transfer/value_reader.h"

#include <map>
#include <memory>

namespace rl::keys {
class Recipe;
}

namespace rl {

/// Where one column of a file goes.
struct ColumnTarget {
    enum class Role {
        Skip,
        Key,
        Timestamp,
        Cell,
        Unnamed, ///< The header gives it no name, so a value in it rejects its record.
        Field,   ///< Of the design that builds the keys.
    };

    Role role = Role::Skip;
    Bytes family; ///< These two serve a Cell, and a Field that the key does not hold.
    Bytes qualifier;
    std::string fieldName; ///< These three serve a Field.
    std::size_t field = 0;
    bool inKey = false;
    std::optional<ValueType> type; ///< Of a Key or a Cell. Without one, the value stays text.
    ColumnHabits habits;           ///< As the top of the column shows them.

    /// For the field with that name, column or "family:qualifier", in any letter case. Nothing when there is none.
    static std::optional<ColumnTarget> ofField(const keys::Recipe &recipe, std::string_view name);
    bool writesCell() const { return role == Role::Cell || (role == Role::Field && !family.empty()); }
    /// An entry of ImportTsv's list, or "-" for Skip.
    std::string spelling() const;
    bool operator==(const ColumnTarget &) const = default;
};

/// A target for each column of a file, in the file's order.
using Mapping = std::vector<ColumnTarget>;

inline constexpr std::string_view rowKeyWord = "HBASE_ROW_KEY";
inline constexpr std::string_view timestampWord = "HBASE_TS_KEY";

/// In any letter case, and whatever spaces surround the one that was `written`.
bool sameName(const std::string &written, const std::string &name);
/// As an entry of a list with commas can hold it.
std::string spellName(BytesView name);

/// Reads ImportTsv's list, with \xNN for any byte, and "-" or nothing for a column to leave out. A name with no colon
/// is a qualifier of `family` when that is given; otherwise, as in ImportTsv, it is a family and the qualifier is
/// empty. With a recipe, a field's name stands for that field. Throws Error: InvalidArgument.
Mapping parseMapping(std::string_view list, const std::optional<Bytes> &family = {},
                     const keys::Recipe *recipe = nullptr);
/// What parseMapping() reads.
std::string spellMapping(const Mapping &mapping);
/// Throws Error: InvalidArgument unless there are one key, at most one timestamp, and some cells, all different.
/// With a recipe, the fields that it uses take the key's place.
void validateMapping(const Mapping &mapping, const keys::Recipe *recipe = nullptr);
/// Sorted, each once.
std::vector<Bytes> familiesOf(const Mapping &mapping);

/// What a record becomes. It points into the record, the mapper and itself. Used again, it allocates nothing.
struct MappedRow {
    BytesView key;
    std::vector<CellView> cells;

    Mutation mutation() const;

private:
    friend struct RecordMapper;
    std::vector<Bytes> m_values; ///< One for each column.
    keys::Record m_fields;
    Row m_row;
};

/// Turns records into writes.
struct RecordMapper {
    Mapping mapping;
    /// A record may be this wide, if it has nothing beyond the mapping: spreadsheets end lines with separators.
    std::size_t widestRecord = 0;
    bool fillShort = false; ///< Fields that a record lacks at its end are empty, rather than a fault.
    bool skipEmpty = false; ///< An empty field writes no cell, rather than an empty value.
    std::shared_ptr<const keys::Recipe> recipe; ///< When set, it builds the keys.
    ValueReader values{{.zone = "UTC"}};
    bool grows = false;                   ///< Records may be narrower or wider than the mapping, as JSON's are.
    std::map<std::size_t, Text> refusals; ///< Why an Unnamed column that has a name can take no value.
    bool readsRows = false;               ///< The records are an export's lines, and nothing above applies.
    std::vector<Bytes> families;          ///< That those may have. With none, any.

    /// Gives the reason when the record must be rejected, and then `row` means nothing.
    std::optional<Text> convert(const SourceRecord &record, MappedRow &row) const;
    /// Whether it was read, and has the right number of fields.
    bool fits(const SourceRecord &record) const { return !misfit(record); }
    /// Of the cells that have one.
    std::map<Column, ValueType> types() const;

private:
    std::optional<Text> misfit(const SourceRecord &record) const;
    std::optional<Text> takeColumns(const SourceRecord &record, MappedRow &row) const;
    std::optional<Text> takeRow(const SourceRecord &record, MappedRow &row) const;
    std::optional<BytesView> valueOf(const SourceRecord &record, std::size_t column, MappedRow &row) const;
};

} // namespace rl
