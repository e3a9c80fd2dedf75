#include "engine/hfile/encoding.h"

#include <bit>
#include <cstring>
#include <utility>

namespace rl::hfile {
namespace {

/// The timestamp and the type, which end a key.
constexpr std::size_t tailBytes = 9;

namespace diff {
enum : unsigned { SameKeySize = 1, SameValueSize = 2, SameType = 4, Delta = 8, TimeShift = 4, Negative = 0x80 };
}
namespace fast {
enum : unsigned { TimeMask = 7, SameKeySize = 8, SameValueSize = 0x10, SameType = 0x20, SameValue = 0x40 };
}

/// The tags that a block has met lately. When it is full, a new one takes the place of the one unused for longest.
class TagDictionary {
public:
    static constexpr std::uint8_t notListed = 0xFF;

    std::size_t size() const { return m_entries.size(); }
    /// size() when it is not there.
    std::size_t find(BytesView tag) const {
        return static_cast<std::size_t>(std::ranges::find(m_entries, tag, &Entry::tag) - m_entries.begin());
    }
    BytesView use(std::size_t index) {
        m_entries[index].used = ++m_clock;
        return m_entries[index].tag;
    }
    void add(BytesView tag) {
        constexpr std::size_t capacity = 127;
        Entry &entry =
            size() < capacity ? m_entries.emplace_back() : *std::ranges::min_element(m_entries, {}, &Entry::used);
        entry = {tag, ++m_clock};
    }

private:
    struct Entry {
        BytesView tag;
        std::uint64_t used = 0;
    };
    std::vector<Entry> m_entries;
    std::uint64_t m_clock = 0;
};

std::size_t commonPrefix(BytesView a, BytesView b) {
    return static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
}

BytesView withoutTail(BytesView key) {
    return key.substr(0, key.size() - tailBytes);
}

/// With its length.
BytesView familyOfKey(BytesView key) {
    const char *start = rowOfKey(key).end();
    return {start, 1 + std::size_t{static_cast<std::uint8_t>(*start)}};
}

/// Writes PREFIX, DIFF and FAST_DIFF, choosing as HBase does, so that the sizes agree.
class DeltaEncoder {
public:
    DeltaEncoder(const CellFormat &format, Bytes &out) : m_format(format), m_out(out) {}

    void add(const CellFormat::Stored &cell) {
        const std::size_t common = isFirst() ? 0 : commonPrefix(withoutTail(m_last.key), withoutTail(cell.key));
        if (m_format.encoding == Encoding::Prefix)
            addPrefix(cell, common);
        else if (m_format.encoding == Encoding::Diff)
            addDiff(cell, common);
        else
            addFastDiff(cell, common);
        if (m_format.hasTags)
            addTags(m_format.tagsOf(cell));
        m_out += m_format.sequenceOf(cell);
        m_last = cell;
    }

private:
    /// A signed number as DIFF stores it.
    struct Magnitude {
        explicit Magnitude(std::uint64_t bits)
            : negative(bits >> 63 != 0), value(negative ? 0 - bits : bits),
              bytes(static_cast<unsigned>(std::bit_width(value | 1) + 7) / 8) {}
        bool negative;
        std::uint64_t value;
        unsigned bytes;
    };

    bool isFirst() const { return m_last.key.empty(); }
    static BytesView timeOf(BytesView key) { return key.substr(key.size() - tailBytes, 8); }

    void addPrefix(const CellFormat::Stored &cell, std::size_t common) {
        if (m_last.key.size() == cell.key.size() && common == cell.key.size() - tailBytes)
            common = commonPrefix(m_last.key, cell.key);
        appendVarint(m_out, cell.key.size() - common);
        appendVarint(m_out, cell.value.size());
        appendVarint(m_out, common);
        m_out.append(cell.key.substr(common)).append(cell.value);
    }

    /// The flags, the sizes that they do not spare, and the unshared part of the row and the qualifier.
    void addHead(const CellFormat::Stored &cell, std::size_t common, unsigned flags, unsigned sameKeySize,
                 unsigned sameValueSize) {
        flags |= !isFirst() && cell.key.size() == m_last.key.size() ? sameKeySize : 0;
        flags |= !isFirst() && cell.value.size() == m_last.value.size() ? sameValueSize : 0;
        m_out += static_cast<char>(flags);
        if (!(flags & sameKeySize))
            appendVarint(m_out, cell.key.size());
        if (!(flags & sameValueSize))
            appendVarint(m_out, cell.value.size());
        appendVarint(m_out, common);
        const BytesView family = familyOfKey(cell.key);
        const char *from = cell.key.begin() + common;
        if (from < family.begin() && (!isFirst() || m_format.encoding == Encoding::Diff)) {
            m_out.append(from, family.begin());
            from = family.end();
        }
        m_out.append(from, cell.key.end() - tailBytes);
    }

    void addDiff(const CellFormat::Stored &cell, std::size_t common) {
        const auto time = loadBigEndian<std::uint64_t>(timeOf(cell.key).data());
        Magnitude number(time);
        unsigned flags = 0;
        if (isFirst()) {
            m_out += familyOfKey(cell.key);
        } else {
            flags |= cell.key.back() == m_last.key.back() ? unsigned{diff::SameType} : 0;
            const Magnitude delta(loadBigEndian<std::uint64_t>(timeOf(m_last.key).data()) - time);
            if (delta.bytes < number.bytes) {
                number = delta;
                flags |= diff::Delta;
            }
        }
        flags |= (number.bytes - 1) << diff::TimeShift | (number.negative ? unsigned{diff::Negative} : 0);
        addHead(cell, common, flags, diff::SameKeySize, diff::SameValueSize);
        for (unsigned index = 0; index < number.bytes; ++index)
            m_out += static_cast<char>(number.value >> (8 * index));
        if (!(flags & diff::SameType))
            m_out += cell.key.back();
        m_out += cell.value;
    }

    void addFastDiff(const CellFormat::Stored &cell, std::size_t common) {
        unsigned flags = 0;
        if (!isFirst()) {
            flags = static_cast<unsigned>(commonPrefix(timeOf(cell.key).substr(0, 7), timeOf(m_last.key)));
            flags |= cell.key.back() == m_last.key.back() ? unsigned{fast::SameType} : 0;
            flags |= cell.value == m_last.value ? unsigned{fast::SameValue} : 0;
        }
        addHead(cell, common, flags, fast::SameKeySize, fast::SameValueSize);
        m_out += timeOf(cell.key).substr(flags & fast::TimeMask);
        if (!(flags & fast::SameType))
            m_out += cell.key.back();
        if (!(flags & fast::SameValue))
            m_out += cell.value;
    }

    void addTags(BytesView tags) {
        appendVarint(m_out, tags.size());
        if (!m_format.compressesTags) {
            m_out += tags;
            return;
        }
        const auto each = splitTags(tags);
        for (const BytesView tag : each.value()) {
            if (const std::size_t index = m_tags.find(tag); index < m_tags.size()) {
                m_tags.use(index);
                appendBigEndian(m_out, static_cast<std::uint16_t>(index));
            } else {
                m_tags.add(tag);
                m_out += static_cast<char>(TagDictionary::notListed);
                appendVarint(m_out, tag.size());
                m_out += tag;
            }
        }
    }

    const CellFormat &m_format;
    Bytes &m_out;
    CellFormat::Stored m_last;
    TagDictionary m_tags;
};

/// Reads the same three into a plain block of a known size. It trusts no length.
class DeltaDecoder {
public:
    DeltaDecoder(const CellFormat &format, BytesView cells, std::span<char> out)
        : m_format(format), m_in(cells), m_next(out.data()), m_limit(out.data() + out.size()) {}

    /// Whether the cells are well formed and fill the block exactly.
    bool run() {
        if (m_format.encoding == Encoding::Diff) {
            const BytesView size = m_in.take(1);
            if (size.empty())
                return false;
            m_family = {size.data(), 1 + m_in.take(static_cast<std::uint8_t>(size[0])).size()};
        }
        while (m_in.remaining() > 0) {
            const bool read = m_format.encoding == Encoding::Prefix ? readPrefix()
                              : m_format.encoding == Encoding::Diff ? readDiff()
                                                                    : readFastDiff();
            if (!read || m_in.failed() || !isKey({m_key, m_keySize}) || (m_format.hasTags && !readTags()) ||
                (m_format.hasSequence && !readSequence()))
                return false;
            m_lastKey = {m_key, m_keySize};
            m_lastValue = {m_key + m_keySize, m_valueSize};
            if (m_format.encoding == Encoding::FastDiff && !m_family.empty() && !m_format.hasTags)
                readSmallCells();
        }
        return !m_in.failed() && m_next == m_limit;
    }

private:
    std::size_t room() const { return static_cast<std::size_t>(m_limit - m_next); }

    /// Makes room for a cell of the sizes just read, and copies the shared start of its key.
    bool startCell(std::size_t common) {
        if (m_keySize < keyOverhead || m_keySize > room() || m_valueSize > room() ||
            8 + m_keySize + m_valueSize > room() || common > std::min(m_keySize, m_lastKey.size()))
            return false;
        storeBigEndian(m_next, static_cast<std::uint32_t>(m_keySize));
        storeBigEndian(m_next + 4, static_cast<std::uint32_t>(m_valueSize));
        m_key = m_next + 8;
        m_next = m_key + m_keySize + m_valueSize;
        m_lastKey.copy(m_key, common);
        return true;
    }

    /// Fills that part of the cell, counted from the start of its key, from the input.
    bool fill(std::size_t from, std::size_t to) {
        return from <= to && m_in.take(to - from).copy(m_key + from, to - from) == to - from;
    }

    bool readPrefix() {
        const std::uint64_t rest = m_in.varint();
        m_valueSize = m_in.varint();
        const std::uint64_t common = m_in.varint();
        m_keySize = rest + common; // If this wraps, it is less than `common`, which startCell() refuses.
        return startCell(common) && fill(common, m_keySize + m_valueSize);
    }

    /// Reads the sizes, and the key up to its timestamp.
    bool readHead(bool sameKeySize, bool sameValueSize) {
        if (!sameKeySize)
            m_keySize = m_in.varint();
        if (!sameValueSize)
            m_valueSize = m_in.varint();
        std::size_t at = m_in.varint();
        if (!startCell(at))
            return false;
        const std::size_t end = m_keySize - tailBytes;
        if (m_family.empty()) // FAST_DIFF's first key is whole.
            return fill(at, end);
        if (at < 2 && !fill(std::exchange(at, 2), 2))
            return false;
        const std::size_t rowEnd = 2 + std::size_t{loadBigEndian<std::uint16_t>(m_key)};
        if (at < rowEnd || m_lastKey.empty()) {
            if (rowEnd + m_family.size() > end || !fill(at, rowEnd))
                return false;
            at = rowEnd + m_family.copy(m_key + rowEnd, m_family.size());
        }
        return fill(at, end);
    }

    bool readType(bool same) {
        if (!same || m_lastKey.empty())
            return !same && fill(m_keySize - 1, m_keySize);
        m_key[m_keySize - 1] = m_lastKey.back();
        return true;
    }

    bool readDiff() {
        const unsigned flags = m_in.fixed<std::uint8_t>();
        if (!readHead(flags & diff::SameKeySize, flags & diff::SameValueSize))
            return false;
        std::uint64_t number = 0;
        for (unsigned shift = 0; const char byte : m_in.take((flags >> diff::TimeShift & 7) + 1))
            number |= std::uint64_t{static_cast<std::uint8_t>(byte)} << (8 * shift++);
        if (flags & diff::Negative)
            number = 0 - number;
        m_time = flags & diff::Delta ? m_time - number : number;
        storeBigEndian(m_key + m_keySize - tailBytes, m_time);
        return readType(flags & diff::SameType) && fill(m_keySize, m_keySize + m_valueSize);
    }

    bool readFastDiff() {
        const unsigned flags = m_in.fixed<std::uint8_t>();
        if (m_lastKey.empty() ? flags != 0 : (flags & fast::SameValue) && !(flags & fast::SameValueSize))
            return false;
        if (m_family.empty() && !m_lastKey.empty())
            m_family = familyOfKey(m_lastKey);
        if (!readHead(flags & fast::SameKeySize, flags & fast::SameValueSize))
            return false;
        const std::size_t time = m_keySize - tailBytes;
        if (!m_lastKey.empty())
            std::memcpy(m_key + time, m_lastKey.end() - tailBytes, 8);
        if (!fill(time + (flags & fast::TimeMask), time + 8) || !readType(flags & fast::SameType))
            return false;
        if (!(flags & fast::SameValue))
            return fill(m_keySize, m_keySize + m_valueSize);
        m_lastValue.copy(m_key + m_keySize, m_valueSize);
        return true;
    }

    /// It may overrun both sides by 16 bytes.
    static void copyRoughly(char *to, const char *from, std::size_t size) {
        std::size_t at = 0;
        do
            std::memmove(to + at, from + at, 16);
        while ((at += 16) < size);
    }

    /// FAST_DIFF is Phoenix's default, and decoding it sets the pace of SQL. This takes its cells whose sizes are one
    /// byte each, while both sides have room to spare, and stops before any other, a malformed one too.
    void readSmallCells() {
        constexpr std::ptrdiff_t spare = 512;
        const BytesView input = ByteReader(m_in).take(m_in.remaining()), family = m_family;
        const bool hasSequence = m_format.hasSequence;
        const char *taken = input.begin(), *const limit = m_limit;
        char *next = m_next;
        BytesView lastKey = m_lastKey;
        std::size_t lastValueSize = m_valueSize;
        // Kept from key to key, since reading back bytes that were just copied stalls the processor.
        std::size_t rowEnd = 2 + rowOfKey(lastKey).size();
        while (input.end() - taken >= spare && limit - next >= spare) {
            const char *in = taken;
            const auto byte = [&] { return std::size_t{static_cast<std::uint8_t>(*in++)}; };
            const std::size_t flags = byte();
            const std::size_t keySize = flags & fast::SameKeySize ? lastKey.size() : byte();
            const std::size_t valueSize = flags & fast::SameValueSize ? lastValueSize : byte();
            std::size_t at = byte();
            if ((keySize | valueSize | at) >= 0x80 || keySize < keyOverhead || at > lastKey.size() ||
                at > keySize - tailBytes || (flags & (fast::SameValue | fast::SameValueSize)) == fast::SameValue)
                break;
            char *const key = next + 8;
            const auto fillTo = [&](std::size_t to) {
                copyRoughly(key + at, in, to - at);
                in += to - at;
                at = to;
            };
            copyRoughly(key, lastKey.data(), at);
            if (at < 2) {
                fillTo(2);
                rowEnd = 2 + std::size_t{loadBigEndian<std::uint16_t>(key)};
            }
            const std::size_t time = keySize - tailBytes;
            if (at < rowEnd) {
                if (rowEnd + family.size() > time)
                    break;
                fillTo(rowEnd);
                copyRoughly(key + at, family.data(), family.size());
                at += family.size();
            }
            fillTo(time);
            std::memcpy(key + time, lastKey.end() - tailBytes, tailBytes);
            at += flags & fast::TimeMask;
            fillTo(keySize - 1);
            key[at++] = flags & fast::SameType ? lastKey.back() : *in++;
            if (flags & fast::SameValue)
                copyRoughly(key + at, lastKey.end(), valueSize);
            else
                fillTo(keySize + valueSize);
            if (!isKey({key, keySize}) || (hasSequence && vlongSize(*in) != 1))
                break;
            storeBigEndian(next, std::uint64_t{keySize} << 32 | valueSize);
            next = key + keySize + valueSize;
            if (hasSequence)
                *next++ = *in++;
            lastKey = {key, keySize};
            lastValueSize = valueSize;
            taken = in;
        }
        m_in.take(static_cast<std::size_t>(taken - input.begin()));
        m_next = next;
        m_lastKey = lastKey;
        m_lastValue = {lastKey.end(), lastValueSize};
        m_keySize = lastKey.size();
        m_valueSize = lastValueSize;
    }

    bool append(BytesView bytes) {
        if (m_in.failed() || bytes.size() > room())
            return false;
        m_next += bytes.copy(m_next, bytes.size());
        return true;
    }

    bool appendSize(std::uint64_t size) {
        char bytes[2];
        storeBigEndian(bytes, static_cast<std::uint16_t>(size));
        return size <= 0xFFFF && append({bytes, 2});
    }

    bool readTags() {
        const std::uint64_t size = m_in.varint();
        if (!appendSize(size) || size > room())
            return false;
        if (!m_format.compressesTags)
            return append(m_in.take(size));
        const char *const end = m_next + size;
        while (m_next < end) {
            BytesView tag;
            if (const std::size_t high = m_in.fixed<std::uint8_t>(); high == TagDictionary::notListed) {
                tag = m_in.take(m_in.varint());
                m_tags.add(tag);
            } else if (const std::size_t index = high << 8 | m_in.fixed<std::uint8_t>(); index < m_tags.size()) {
                tag = m_tags.use(index);
            } else {
                return false;
            }
            if (!appendSize(tag.size()) || !append(tag))
                return false;
        }
        return m_next == end;
    }

    bool readSequence() {
        const BytesView marker = m_in.take(1);
        return append(marker) && append(m_in.take(vlongSize(marker[0]) - 1));
    }

    const CellFormat &m_format;
    ByteReader m_in;
    char *m_next;
    char *m_limit;

    char *m_key = nullptr; ///< Of the cell being written.
    std::size_t m_keySize = 0;
    std::size_t m_valueSize = 0;
    std::uint64_t m_time = 0;
    BytesView m_lastKey;
    BytesView m_lastValue;
    BytesView m_family; ///< With its length.
    TagDictionary m_tags;
};

void appendWithRowIndex(const CellFormat &format, BytesView plain, Bytes &out) {
    Bytes offsets;
    BytesView row;
    for (const char *position = plain.begin(); position < plain.end();) {
        const auto cell = format.parse(position, plain.end());
        if (offsets.empty() || rowOfKey(cell.key) != row)
            appendBigEndian(offsets, static_cast<std::uint32_t>(position - plain.begin()));
        row = rowOfKey(cell.key);
        position = cell.end;
    }
    out += plain;
    appendBigEndian(out, static_cast<std::uint32_t>(offsets.size() / 4));
    out += offsets;
    appendBigEndian(out, static_cast<std::uint32_t>(plain.size()));
}

/// The cells of ROW_INDEX_V1 are plain, and a Block's own marks do the work of its index.
bool dropRowIndex(Block &block) {
    ByteReader in(block.payload());
    in.take(2);
    if (in.remaining() < 8)
        return false;
    const BytesView cells = in.take(loadBigEndian<std::uint32_t>(block.payload().end() - 4));
    in.take(4 * std::uint64_t{in.fixed<std::uint32_t>()});
    if (in.failed() || in.remaining() != 4)
        return false;
    block.setPayload(static_cast<std::size_t>(cells.data() - block.room()), cells.size());
    return true;
}

} // namespace

std::optional<Encoding> findEncoding(std::string_view name) {
    using enum Encoding;
    constexpr std::pair<std::string_view, Encoding> encodings[] = {
        {"NONE", None}, {"PREFIX", Prefix}, {"DIFF", Diff}, {"FAST_DIFF", FastDiff}, {"ROW_INDEX_V1", RowIndex}};
    for (const auto &[known, encoding] : encodings) {
        if (known == name)
            return encoding;
    }
    return std::nullopt;
}

std::optional<std::vector<BytesView>> splitTags(BytesView tags) {
    std::vector<BytesView> each;
    for (ByteReader in(tags); in.remaining() > 0;) {
        if (each.emplace_back(in.take(in.fixed<std::uint16_t>())).empty())
            return std::nullopt;
    }
    return each;
}

void encodeCells(const CellFormat &format, BytesView plain, Bytes &encoded) {
    encoded.clear();
    appendBigEndian(encoded, static_cast<std::uint16_t>(format.encoding));
    if (format.encoding == Encoding::RowIndex)
        return appendWithRowIndex(format, plain, encoded);
    appendBigEndian(encoded, static_cast<std::uint32_t>(plain.size()));
    DeltaEncoder encoder(format, encoded);
    for (const char *position = plain.begin(); position < plain.end();) {
        const auto cell = format.parse(position, plain.end());
        encoder.add(cell);
        position = cell.end;
    }
}

std::shared_ptr<Block> decodeCells(const CellFormat &format, std::shared_ptr<Block> encoded) {
    ByteReader in(encoded->payload());
    if (in.fixed<std::uint16_t>() != static_cast<std::uint16_t>(format.encoding))
        return nullptr;
    if (format.encoding == Encoding::RowIndex)
        return dropRowIndex(*encoded) ? std::move(encoded) : nullptr;
    const std::size_t size = in.fixed<std::uint32_t>();
    if (in.failed() || size > largestBlockBytes)
        return nullptr;
    auto plain = Block::make(BlockType::Data, size);
    plain->setPayload(0, size);
    return DeltaDecoder(format, in.take(in.remaining()), {plain->room(), size}).run() ? std::move(plain) : nullptr;
}

} // namespace rl::hfile
