#include "engine/keys/values.h"

#include "engine/keys/spellings.h"

namespace rl::keys {

Value parseValue(std::string_view text, FieldType type, int utcOffset) {
    switch (type) {
    case FieldType::Integer:
        return {.number = readInteger(text)};
    case FieldType::Time:
        return {.number = readTime(text, utcOffset).first};
    case FieldType::Binary:
        return {.text = unescapeBytes(text)};
    case FieldType::Text:
        break;
    }
    return {.text = Bytes(text)};
}

Bounds parseBounds(std::string_view text, FieldType type, int utcOffset) {
    if (type != FieldType::Time)
        return Bounds::exactly(parseValue(text, type, utcOffset));
    const Period period = readTime(text, utcOffset);
    return {Value{.number = period.first}, Value{.number = period.last}};
}

std::string valueText(const Value &value, FieldType type, int utcOffset) {
    if (!isNumeric(type))
        return type == FieldType::Text ? value.text : displayBytes(value.text);
    if (type == FieldType::Integer || value.number < earliestTime || value.number > latestTime)
        return std::to_string(value.number);
    static const TimePattern pattern("yyyy-MM-dd HH:mm:ss.SSS");
    std::string text;
    pattern.append(value.number + utcOffset * millis::minute, text);
    if (text.ends_with(".000"))
        text.resize(text.size() - 4);
    return text;
}

Bytes cellOfValue(const Value &value, const Field &field, int utcOffset) {
    if (!isNumeric(field.type))
        return value.text;
    return field.binaryCell ? encodeInt64(value.number) : valueText(value, field.type, utcOffset);
}

std::optional<Value> valueOfCell(BytesView cell, const Field &field, int utcOffset) {
    if (!isNumeric(field.type))
        return Value{.text = Bytes(cell)};
    if (field.binaryCell) {
        if (cell.size() != 8 && cell.size() != 4)
            return std::nullopt;
        return Value{.number = cell.size() == 8 ? decodeInt64(cell) : loadBigEndian<std::int32_t>(cell.data())};
    }
    try {
        return Value{.number = field.type == FieldType::Time ? readTime(cell, utcOffset, field.dates).first
                                                             : readInteger(cell)};
    } catch (const Error &) {
        return std::nullopt;
    }
}

} // namespace rl::keys
