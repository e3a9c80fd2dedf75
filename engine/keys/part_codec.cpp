#include "engine/keys/part_codec.h"

#include "engine/keys/hashes.h"
#include "engine/model/numbers.h"
#include "engine/model/utf8.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <set>

namespace rl::keys {
namespace {

using Kind = KeyPart::Kind;

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
constexpr std::size_t largestDigits = 19;

void appendDecimal(std::int64_t number, Bytes &out) {
    char text[largestDigits + 1];
    out.append(text, std::to_chars(text, text + sizeof text, number).ptr - text);
}

/// As Java's "%0Nd".
void appendZeroPadded(std::int64_t number, std::size_t width, Bytes &out) {
    const std::size_t start = out.size();
    appendDecimal(number, out);
    if (const std::size_t size = out.size() - start; size < width)
        out.insert(start + (number < 0 ? 1 : 0), width - size, '0');
}

void appendLowBytes(std::int64_t number, int bytes, Bytes &out) {
    char all[8];
    storeBigEndian(all, number);
    out.append(all + 8 - bytes, bytes);
}

void appendSigned(std::int64_t number, int bytes, const std::string &field, Bytes &out) {
    const int spare = 64 - 8 * bytes;
    if ((number << spare) >> spare != number) {
        throw Error(Code::InvalidArgument, "The %1 %2 does not fit a signed integer of %3 bits.", field, number,
                    8 * bytes);
    }
    appendLowBytes(number, bytes, out);
}

std::int64_t signedOf(BytesView bytes) {
    char all[8]{};
    bytes.copy(all, sizeof all);
    return loadBigEndian<std::int64_t>(all) >> (64 - 8 * bytes.size());
}

/// Turns what follows `start` back to front: by characters, or else by bytes.
void reverseFrom(std::size_t start, bool characters, Bytes &text) {
    char *const first = text.data() + start;
    char *const end = text.data() + text.size();
    for (char *at = first; characters && at != end;) {
        char *const next = std::find_if_not(at + 1, end, continuesCharacter);
        std::reverse(at, next);
        at = next;
    }
    std::reverse(first, end);
}

/// Keeps those characters of what follows `from` that the input asks for.
void cutFrom(std::size_t from, const InputCodec &input, Bytes &text) {
    std::vector<std::size_t> starts;
    for (std::size_t at = from; at < text.size(); ++at) {
        if (input.type == FieldType::Binary || !continuesCharacter(text[at]))
            starts.push_back(at);
    }
    const std::ptrdiff_t count = std::ssize(starts);
    starts.push_back(text.size());
    const auto first = std::clamp<std::ptrdiff_t>(input.start < 0 ? count + input.start : input.start, 0, count);
    text.resize(starts[input.length == 0 ? count : std::min(count, first + input.length)]);
    text.erase(from, starts[first] - from);
}

/// The numbers whose quotient is this one, as far as 64 bits reach.
Period undivided(std::int64_t quotient, std::int64_t divisor) {
    __extension__ using Wide = __int128;
    const auto clamped = [](Wide wide) {
        return static_cast<std::int64_t>(std::clamp<Wide>(wide, -largest - 1, largest));
    };
    return {clamped(Wide{quotient} * divisor), clamped((Wide{quotient} + 1) * divisor - 1)};
}

} // namespace

int neededBucketWidth(const KeyPart &part) {
    const int highest = part.first + part.buckets - 1;
    if (part.binary)
        return highest <= 0xFF ? 1 : highest <= 0xFFFF ? 2 : 4;
    return static_cast<int>(std::to_string(highest).size());
}

InputCodec::InputCodec(const Input &input, const Design &design)
    : Input(input), index(design.fieldIndex(input.field)), shift(design.utcOffset * millis::minute) {
    if (index)
        type = design.fields[*index].type;
    if (!format.empty())
        pattern.emplace(format);
}

Period InputCodec::sameAs(std::int64_t value) const {
    if (!pattern)
        return undivided(floorDivide(value, divisor), divisor);
    const Period local = periodAround(std::clamp(value, earliestTime, latestTime) + shift, pattern->finest());
    return {local.first - shift, local.last - shift};
}

void InputCodec::append(const Value &value, Bytes &out) const {
    const std::size_t from = out.size();
    if (!isNumeric(type)) {
        out += value.text;
    } else if (pattern) {
        if (value.number < earliestTime || value.number > latestTime)
            throw Error(Code::InvalidArgument, "The %1 %2 is not in the years 1 to 9999.", field, value.number);
        pattern->append(value.number + shift, out);
    } else if (bytes > 0) {
        appendSigned(number(value), bytes, field, out);
    } else {
        appendDecimal(number(value), out);
    }
    if (isCut())
        cutFrom(from, *this, out);
}

PartCodec::PartCodec(const KeyPart &keyPart, const Design &design) : part(keyPart) {
    if (part.showsInput() || part.kind == Kind::Hash || part.kind == Kind::Bucket) {
        for (const Input &input : part.inputs)
            inputs.emplace_back(input, design);
    }
    if (part.kind == Kind::PhoenixSalt)
        part = {.kind = part.kind, .width = 1, .binary = true, .buckets = part.buckets};
    else if (part.kind == Kind::Time)
        part.width = 0;
    else if (part.kind == Kind::Literal)
        part.width = static_cast<int>(part.literal.size());
    else if (part.kind == Kind::ReversedTime)
        part.width = part.binary ? 8 : largestDigits;
    else if (part.kind == Kind::Hash && part.width == 0)
        part.width = digestBytes(part.hash) * (part.binary ? 1 : 2);
    else if (part.isBucket() && part.width == 0)
        part.width = neededBucketWidth(part);

    shortest = longest = part.width;
    if (part.width == 0 && inputs[0].pattern && !inputs[0].isCut())
        shortest = longest = inputs[0].pattern->blank().size();
    else if (part.width == 0)
        longest = inputs[0].isNumber() ? largestDigits + 1 : maxRowKeyBytes;

    if (!part.isBucket())
        return;
    if (part.kind == Kind::Bucket && part.remainder == Remainder::Signed)
        m_lowestRemainder = 1 - part.buckets;
    for (int bucket = part.first + m_lowestRemainder; bucket < part.first + part.buckets; ++bucket) {
        Bytes &label = m_labels.emplace_back();
        part.binary ? appendLowBytes(bucket, part.width, label) : appendZeroPadded(bucket, part.width, label);
        longest = std::max(longest, label.size());
    }
    const std::set<Bytes> sorted(m_labels.begin(), m_labels.end());
    m_sortedLabels.assign(sorted.begin(), sorted.end());
}

void PartCodec::append(const Record &record, std::uint64_t serial, Bytes &key) const {
    switch (part.kind) {
    case Kind::Literal:
        if (part.literal.size() == 1)
            key += part.literal[0];
        else
            key += part.literal;
        break;
    case Kind::RandomSalt:
        key += m_labels[below(m_labels.size(), scramble(scramble(serial) + key.size()))];
        break;
    case Kind::PhoenixSalt:
        key += '\0';
        break;
    case Kind::Hash:
    case Kind::Bucket:
        appendHash(record, key);
        break;
    default:
        appendValue(record[*inputs[0].index], key);
    }
}

void PartCodec::appendHash(const Record &record, Bytes &key) const {
    // The key's own end serves as the buffer for the inputs.
    const std::size_t start = key.size();
    for (const InputCodec &input : inputs) {
        if (input.index)
            input.append(record[*input.index], key);
        else
            key += input.literal;
    }
    const BytesView joined = BytesView(key).substr(start);
    if (part.kind == Kind::Bucket) {
        const std::int32_t bucket = remainderOf(hashOf(part.hash, joined, part.seed), part.buckets, part.remainder);
        key.erase(start);
        key += m_labels[bucket - m_lowestRemainder];
        return;
    }
    const Bytes digest = digestOf(part.hash, joined, part.seed);
    key.erase(start);
    key.append(part.binary ? digest : toHex(digest), 0, part.width);
}

void PartCodec::appendValue(const Value &value, Bytes &key) const {
    if (inputs[0].isNumber())
        return appendNumber(inputs[0].number(value), key);
    const std::size_t start = key.size();
    inputs[0].append(value, key);
    if (part.width > 0 || part.kind == Kind::Reversed)
        padAndTurn(start, key);
}

void PartCodec::appendNumber(std::int64_t number, Bytes &key) const {
    if (part.kind == Kind::Integer)
        return appendSigned(number, part.width, inputs[0].field, key);
    if (part.kind == Kind::ReversedTime) {
        if (number < 0)
            throw Error(Code::InvalidArgument, "Long.MAX_VALUE minus the %1 %2 overflows.", inputs[0].field, number);
        return part.binary ? appendBigEndian(key, largest - number)
                           : appendZeroPadded(largest - number, part.width, key);
    }
    const std::size_t start = key.size();
    appendZeroPadded(number, part.pad == '0' ? part.width : 0, key);
    padAndTurn(start, key);
}

void PartCodec::padAndTurn(std::size_t start, Bytes &key) const {
    const std::size_t size = key.size() - start;
    if (part.width > 0 && size > longest) {
        throw Error(Code::InvalidArgument, "The %1 '%2' has %3 bytes, more than its width of %4.", inputs[0].field,
                    displayBytes(key.substr(start, 60)), size, part.width);
    }
    if (size < shortest)
        key.insert(part.padRight ? key.size() : start, shortest - size, part.pad);
    if (part.kind == Kind::Reversed)
        reverseFrom(start, inputs[0].type != FieldType::Binary, key);
}

bool PartCodec::fits(BytesView bytes) const {
    if (bytes.size() < shortest || bytes.size() > longest)
        return false;
    if (part.kind == Kind::Literal)
        return bytes == part.literal;
    if (part.isBucket())
        return std::ranges::binary_search(m_sortedLabels, bytes);
    if (part.kind == Kind::Hash)
        return part.binary || bytes.find_first_not_of("0123456789abcdef") == BytesView::npos;
    if (inputs[0].isNumber())
        return numberIn(bytes).has_value();
    Civil civil = civilEpoch;
    return !inputs[0].pattern || inputs[0].isCut() || inputs[0].pattern->read(content(bytes), civil);
}

Bytes PartCodec::content(BytesView bytes) const {
    Bytes text(bytes);
    const InputCodec &input = inputs[0];
    if (part.kind == Kind::Reversed)
        reverseFrom(0, input.type != FieldType::Binary, text);
    if (!isPadded() || (input.isNumber() && part.pad == '0'))
        return text;
    const std::size_t kept = input.pattern && !input.isCut() ? input.pattern->blank().size() : 0;
    std::size_t padding = 0;
    while (padding + kept < text.size() && text[part.padRight ? text.size() - 1 - padding : padding] == part.pad)
        ++padding;
    return text.substr(part.padRight ? 0 : padding, text.size() - padding);
}

std::optional<std::int64_t> PartCodec::numberIn(BytesView bytes) const {
    if (part.kind == Kind::Integer)
        return signedOf(bytes);
    if (part.kind != Kind::ReversedTime)
        return parseNumber<std::int64_t>(content(bytes));
    const std::optional<std::int64_t> stored = part.binary ? signedOf(bytes) : parseNumber<std::int64_t>(bytes);
    return stored && *stored >= 0 ? std::optional(largest - *stored) : std::nullopt;
}

std::string PartCodec::display(BytesView bytes) const {
    if (part.isBucket() && part.binary) {
        const auto label = std::find(m_labels.rbegin(), m_labels.rend(), bytes);
        return std::to_string(part.first + part.buckets - 1 - (label - m_labels.rbegin()));
    }
    if (!part.showsInput())
        return part.kind == Kind::Hash && part.binary ? toHex(bytes) : displayBytes(bytes);
    const InputCodec &input = inputs[0];
    if (!input.isNumber())
        return displayBytes(content(bytes));
    const std::int64_t number = numberIn(bytes).value_or(0);
    if (input.type != FieldType::Time)
        return std::to_string(number);
    return valueText({.number = undivided(number, input.divisor).first}, input.type,
                     static_cast<int>(input.shift / millis::minute));
}

std::optional<std::vector<Span>> cutKey(const std::vector<PartCodec> &codecs, BytesView key,
                                        const std::function<bool(std::size_t, BytesView)> &accept) {
    std::vector<Span> spans(codecs.size());
    // What the parts from each one on need at least, and can take at most.
    std::array<Span, maxParts + 1> room;
    for (std::size_t part = codecs.size(); part-- > 0;)
        room[part] = {room[part + 1].start + codecs[part].shortest, room[part + 1].size + codecs[part].longest};
    std::set<std::pair<std::size_t, std::size_t>> deadEnds;

    const auto cut = [&](const auto &again, std::size_t part, std::size_t at) -> bool {
        const std::size_t left = key.size() - at;
        if (left < room[part].start || left > room[part].size)
            return false;
        if (part == codecs.size())
            return true;
        const PartCodec &codec = codecs[part];
        const bool varies = codec.shortest != codec.longest;
        if (varies && deadEnds.contains({part, at}))
            return false;
        const std::size_t least = std::max(codec.shortest, left - std::min(left, room[part + 1].size));
        for (std::size_t size = least; size <= std::min(codec.longest, left - room[part + 1].start); ++size) {
            spans[part] = {at, size};
            const BytesView bytes = key.substr(at, size);
            if (codec.fits(bytes) && (!accept || accept(part, bytes)) && again(again, part + 1, at + size))
                return true;
        }
        if (varies)
            deadEnds.insert({part, at});
        return false;
    };
    return cut(cut, 0, 0) ? std::optional(std::move(spans)) : std::nullopt;
}

std::optional<Unit> shownUnit(const std::vector<PartCodec> &codecs, std::size_t field) {
    unsigned units = 0;
    for (const PartCodec &codec : codecs) {
        if (!codec.showsField() || codec.inputs[0].index != field || !codec.inputs[0].pattern)
            continue;
        for (const TimePattern::Token &token : codec.inputs[0].pattern->tokens())
            units |= 1U << token.unit;
    }
    const int count = std::countr_one(units);
    return count == 0 ? std::nullopt : std::optional(static_cast<Unit>(count - 1));
}

Bounds shownBounds(const std::vector<PartCodec> &codecs, std::size_t field, BytesView key,
                   const std::vector<Span> &spans) {
    Bounds bounds;
    const auto narrow = [&](const Period &period) {
        if (!bounds.low || period.first > bounds.low->number)
            bounds.low = Value{.number = period.first};
        if (!bounds.high || period.last < bounds.high->number)
            bounds.high = Value{.number = period.last};
    };
    Civil civil = civilEpoch;
    Timestamp shift = 0;
    for (std::size_t part = 0; part < codecs.size(); ++part) {
        const PartCodec &codec = codecs[part];
        if (!codec.showsField() || codec.inputs[0].index != field)
            continue;
        const InputCodec &input = codec.inputs[0];
        const BytesView bytes = spans[part].of(key);
        shift = input.shift;
        if (input.pattern)
            input.pattern->read(codec.content(bytes), civil);
        else if (input.isNumber())
            narrow(undivided(codec.numberIn(bytes).value_or(0), input.divisor));
        else if (bounds.isOpen() || !codec.isPadded())
            bounds = Bounds::exactly({.text = codec.content(bytes)});
    }
    const auto unit = bounds.isExact() ? std::nullopt : shownUnit(codecs, field);
    if (const auto time = unit ? timeOf(civil) : std::nullopt) {
        const Period period = periodAround(*time, *unit);
        narrow({period.first - shift, period.last - shift});
    }
    return bounds;
}

} // namespace rl::keys
