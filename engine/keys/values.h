#pragma once

#include "engine/keys/design.h"

namespace rl::keys {

/// An Integer or a Time uses `number`; Text and Binary use `text`. The other member stays empty.
struct Value {
    std::int64_t number = 0;
    Bytes text;
    auto operator<=>(const Value &) const = default;
};

/// A value for each field of a design, in their order.
using Record = std::vector<Value>;

/// The values from `low` to `high`, both included. A missing end is open.
struct Bounds {
    std::optional<Value> low;
    std::optional<Value> high;

    static Bounds exactly(const Value &value) { return {value, value}; }
    bool isOpen() const { return !low && !high; }
    bool isExact() const { return low && low == high; }
    bool contains(const Value &value) const { return (!low || *low <= value) && (!high || value <= *high); }
    bool operator==(const Bounds &) const = default;
};

/// Reads a value as a person or a spreadsheet writes it. Text is taken as it is, and Binary in \xNN form. A time has
/// any of the spellings in docs/key-design.md. Throws Error: InvalidArgument, saying what is expected.
Value parseValue(std::string_view text, FieldType type, int utcOffset);
/// The same, but a time stands for all that it leaves open: "2021-03" is that month, "2021-03-05 19:41" that minute.
Bounds parseBounds(std::string_view text, FieldType type, int utcOffset);
/// What parseValue() reads. A time is "2021-03-05 19:41:00", with milliseconds if it has any.
std::string valueText(const Value &value, FieldType type, int utcOffset);

/// A field's value as its cell holds it, and back. Nothing when the cell holds something else.
Bytes cellOfValue(const Value &value, const Field &field, int utcOffset);
std::optional<Value> valueOfCell(BytesView cell, const Field &field, int utcOffset);

} // namespace rl::keys
