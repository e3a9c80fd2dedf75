#include "engine/sql/plain_values.h"

#include "engine/model/numbers.h"
#include "engine/model/strings.h"
#include "engine/model/value_codec.h"
#include "engine/phoenix/tokens.h"
#include "engine/sql/restriction.h"

#include <algorithm>
#include <bit>

namespace rl::sql {
namespace {

using Form = PlainColumn::Form;
using phoenix::Group;
using phoenix::Value;

std::int64_t largestOf(const phoenix::Type &type) {
    return std::numeric_limits<std::int64_t>::max() >> (64 - 8 * type.width());
}

/// Nothing for a number that a DECIMAL would round.
std::optional<Datum> decimalOf(std::string_view text, std::string &buffer) {
    std::string_view digits = text.substr(0, text.find_first_of("eE"));
    digits.remove_prefix(std::min(digits.find_first_of("123456789"), digits.size()));
    digits = digits.substr(0, digits.find_last_of("123456789") + 1);
    if (std::ssize(digits) - std::ranges::count(digits, '.') > phoenix::Decimal::maxDigits)
        return std::nullopt;
    try {
        const auto number = phoenix::Decimal::parse(text);
        return number ? std::optional(datumOf(*number, buffer)) : std::nullopt;
    } catch (const Error &) {
        return std::nullopt;
    }
}

std::optional<Datum> readJava(BytesView bytes, const phoenix::Type &type, std::string &buffer) {
    const Group group = type.group();
    if (group == Group::Decimal) {
        return fitsType(bytes.size(), ValueType::Decimal) ? decimalOf(decodeValue(bytes, ValueType::Decimal), buffer)
                                                          : std::nullopt;
    }
    if (bytes.size() != (group == Group::Time ? sizeof(std::int64_t) : type.width()))
        return std::nullopt;
    std::uint64_t bits = static_cast<unsigned char>(bytes.front()) >= 0x80 ? ~std::uint64_t() : 0;
    for (const unsigned char byte : bytes)
        bits = bits << 8 | byte;
    if (group == Group::Real) {
        return Datum::ofReal(bytes.size() == sizeof(double) ? std::bit_cast<double>(bits)
                                                            : std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
    }
    const auto number = static_cast<std::int64_t>(bits);
    if (group == Group::Time)
        return datumOf(phoenix::Instant{number}, buffer);
    return Datum::ofInteger(group == Group::Boolean ? std::int64_t{number != 0} : number);
}

template <typename Number>
std::optional<Number> numberIn(std::string_view text) {
    return parseNumber<Number>(text.substr(text.starts_with('+') ? 1 : 0));
}

std::optional<Datum> readSpelled(BytesView text, const phoenix::Type &type, std::string &buffer) {
    text = trimmed(text, " ");
    switch (type.group()) {
    case Group::Integer:
        // Hive drops a fraction.
        if (const std::size_t point = text.find('.');
            point != BytesView::npos && numberIn<double>(text) && text.find_first_of("eE") == BytesView::npos)
            text = text.substr(0, point);
        if (const auto number = numberIn<std::int64_t>(text); number && std::max(*number, ~*number) <= largestOf(type))
            return Datum::ofInteger(*number);
        return std::nullopt;
    case Group::Real:
        if (const auto number = numberIn<double>(text))
            return Datum::ofReal(type.width() == sizeof(float) ? numberIn<float>(text).value_or(*number) : *number);
        return std::nullopt;
    case Group::Decimal:
        return decimalOf(text, buffer);
    case Group::Boolean:
        if (const std::string word = phoenix::upperCase(text); word == "TRUE" || word == "FALSE")
            return Datum::ofInteger(word == "TRUE" ? 1 : 0);
        return std::nullopt;
    default:
        const auto time = phoenix::parseInstant(text);
        return time ? std::optional(datumOf(*time, buffer)) : std::nullopt;
    }
}

const Bytes &rawBytes(const Value &value) {
    const auto *binary = std::get_if<phoenix::Binary>(&value);
    return binary ? binary->bytes : std::get<std::string>(value);
}

std::int64_t wholeOf(const Value &value) {
    const auto *time = std::get_if<phoenix::Instant>(&value);
    return time ? time->millis : std::get<std::int64_t>(value);
}

/// In two's complement, negative numbers sort after the others.
void addWholeRanges(std::vector<KeyRange> &ranges, const Restriction &bounds, const phoenix::Type &column) {
    const phoenix::Type type = column.group() == Group::Time ? phoenix::Type{phoenix::Kind::Bigint} : column;
    const std::int64_t largest = largestOf(type);
    const std::int64_t low = bounds.low ? std::max(wholeOf(bounds.low->value), ~largest) : ~largest;
    const std::int64_t high = bounds.high ? std::min(wholeOf(bounds.high->value), largest) : largest;
    const auto bytes = [&](std::int64_t number) { return encodeInt64(number).substr(8 - type.width()); };
    for (const auto &[first, last] :
         {std::pair{std::max<std::int64_t>(low, 0), high}, {low, std::min<std::int64_t>(high, -1)}}) {
        if (first <= last)
            ranges.push_back({bytes(first), keyAfter(bytes(last))});
    }
}

void addRanges(std::vector<KeyRange> &ranges, const Restriction &bounds, const PlainColumn &column) {
    if (column.form == Form::Java)
        return addWholeRanges(ranges, bounds, column.type);
    KeyRange &range = ranges.emplace_back();
    if (const auto &low = bounds.low)
        range.start = low->inclusive ? rawBytes(low->value) : keyAfter(rawBytes(low->value));
    if (const auto &high = bounds.high)
        range.end = high->inclusive ? keyAfter(rawBytes(high->value)) : rawBytes(high->value);
    if (!range.contains(range.start))
        ranges.pop_back();
}

} // namespace

std::optional<Datum> readPlain(BytesView bytes, const PlainColumn &column, std::string &buffer) {
    if (bytes.empty())
        return Datum();
    if (column.form == Form::Raw)
        return column.type.group() == Group::Text ? Datum::ofText(bytes) : Datum::ofBlob(bytes);
    return column.form == Form::Java ? readJava(bytes, column.type, buffer) : readSpelled(bytes, column.type, buffer);
}

std::optional<std::vector<KeyRange>> bytesOf(const Restriction &restriction, const PlainColumn &column) {
    const Group group = column.type.group();
    const bool whole = column.form == Form::Java && (group == Group::Integer || group == Group::Time);
    if ((column.form != Form::Raw && !whole) || hullOf(restriction).isOpen())
        return std::nullopt;
    std::vector<KeyRange> ranges;
    if (!restriction.oneOf)
        addRanges(ranges, restriction, column);
    for (const Value &value : restriction.oneOf.value_or(std::vector<Value>()))
        addRanges(ranges, {.low = phoenix::Bound{value}, .high = phoenix::Bound{value}}, column);
    return unionOf(std::move(ranges));
}

std::vector<Comparator> comparatorsOf(const Restriction &restriction, const PlainColumn &column) {
    const std::vector<KeyRange> ranges = bytesOf(restriction, column).value_or(std::vector<KeyRange>());
    std::vector<Comparator> comparators;
    if (!ranges.empty() && !ranges.front().start.empty())
        comparators.push_back({.op = Comparator::Operator::GreaterOrEqual, .operand = ranges.front().start});
    if (!ranges.empty() && !ranges.back().end.empty())
        comparators.push_back({.op = Comparator::Operator::Less, .operand = ranges.back().end});
    return comparators;
}

} // namespace rl::sql
