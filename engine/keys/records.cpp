#include "engine/keys/generators.h"
#include "engine/keys/hashes.h"
#include "engine/keys/spellings.h"
#include "engine/keys/stored_records.h"
#include "engine/model/strings.h"

#include <algorithm>

namespace rl::keys {
namespace {

constexpr std::size_t blockBytes = 64 << 10;

/// Fills in the fields that have a generator.
class MakingReader : public Records::Reader {
public:
    MakingReader(const Design &design, std::uint64_t records) : m_record(design.fields.size()) {
        for (std::size_t field = 0; field < design.fields.size(); ++field) {
            if (design.fields[field].generator)
                m_makers.emplace_back(field, ValueMaker(design.fields[field], design, records));
        }
    }

    const Record &at(std::uint64_t index) override {
        for (const auto &[field, maker] : m_makers)
            maker.make(index, m_record[field]);
        return m_record;
    }

protected:
    Record m_record;

private:
    std::vector<std::pair<std::size_t, ValueMaker>> m_makers;
};

std::optional<std::size_t> generatedClock(const Design &design) {
    for (std::size_t index = 0; index < design.fields.size(); ++index) {
        const Field &field = design.fields[index];
        if (field.type != FieldType::Time || !field.generator)
            continue;
        const Generator::Kind kind = field.generator->kind;
        if (kind == Generator::Kind::Clock || kind == Generator::Kind::Bursts ||
            (kind == Generator::Kind::Sequence && field.generator->step > 0))
            return index;
    }
    return std::nullopt;
}

class GeneratedRecords final : public Records {
public:
    explicit GeneratedRecords(const Design &design) : m_design(design) {
        for (const Field &field : design.fields) {
            if (!field.generator) {
                throw Error(Code::InvalidArgument,
                            "The field '%1' has no values. Give it a generator, or take the data from a file or table.",
                            field.name);
            }
        }
        size = design.source.records;
        clock = generatedClock(design);
    }

    std::unique_ptr<Reader> reader() const override { return std::make_unique<MakingReader>(m_design, size); }

private:
    Design m_design;
};

class ThinnedRecords final : public Records {
public:
    ThinnedRecords(const Records &all, std::uint64_t count) : m_all(all) {
        size = std::min(count, all.size);
        clock = all.clock;
    }

    std::unique_ptr<Reader> reader() const override { return std::make_unique<Skipper>(*this); }

private:
    struct Skipper final : Reader {
        explicit Skipper(const ThinnedRecords &records) : owner(records), all(records.m_all.reader()) {}
        const Record &at(std::uint64_t index) override {
            return all->at(spreadIndex(index, owner.size, owner.m_all.size));
        }

        const ThinnedRecords &owner;
        std::unique_ptr<Reader> all;
    };

    const Records &m_all;
};

std::string pathOf(const Source &source, const SourceAccess &access) {
    const bool asItIs = access.folder.empty() || source.path.starts_with('/') || source.path == "-";
    return asItIs ? source.path : access.folder + '/' + source.path;
}

std::shared_ptr<Connection> connectionOf(const Source &source, const SourceAccess &access) {
    auto connection = access.connect ? access.connect(source.profile) : nullptr;
    if (!connection)
        throw Error(Code::InvalidArgument, "Sampling the table %1 needs a connection.", source.table);
    return connection;
}

} // namespace

/// A block holds whole records: for each stored field eight bytes of a number, or four of a length and then the text.
class StoredRecords::BlockReader final : public MakingReader {
public:
    explicit BlockReader(const StoredRecords &records)
        : MakingReader(records.m_design, records.size), m_owner(records) {}

    const Record &at(std::uint64_t index) override {
        if (index < m_next || index >= m_end)
            load(index);
        for (; m_next <= index; ++m_next) {
            for (const Stored &stored : m_owner.m_stored) {
                Value &value = m_record[stored.field];
                if (stored.numeric) {
                    value.number = loadBigEndian<std::int64_t>(m_at);
                    m_at += 8;
                    continue;
                }
                const auto length = loadBigEndian<std::uint32_t>(m_at);
                if (m_next == index)
                    value.text.assign(m_at + 4, length);
                m_at += 4 + length;
            }
        }
        return MakingReader::at(index);
    }

private:
    void load(std::uint64_t index) {
        const auto &firsts = m_owner.m_firstIndexes;
        const std::size_t block = std::ranges::upper_bound(firsts, index) - firsts.begin() - 1;
        m_end = 0;
        if (block < m_owner.m_blocks.size()) {
            m_buffer.resize(m_owner.m_blocks[block].size);
            m_owner.m_spool.read(m_owner.m_blocks[block], m_buffer.data());
        }
        m_at = block < m_owner.m_blocks.size() ? m_buffer.data() : m_owner.m_tail.data();
        m_next = firsts[block];
        m_end = block + 1 < firsts.size() ? firsts[block + 1] : m_owner.size;
    }

    const StoredRecords &m_owner;
    Bytes m_buffer;
    const char *m_at = nullptr;
    std::uint64_t m_next = 0;
    std::uint64_t m_end = 0;
};

StoredRecords::StoredRecords(const Design &design) : m_design(design) {
    for (std::size_t index = 0; index < design.fields.size(); ++index) {
        if (const Field &field = design.fields[index]; !field.generator)
            m_stored.push_back({index, isNumeric(field.type), field.type == FieldType::Time});
    }
}

void StoredRecords::add(const Record &record) {
    if (size == maxRecords)
        throw Error(Code::InvalidArgument, "A design takes at most %1 records. Use a part of the data.", maxRecords);
    for (Stored &stored : m_stored) {
        const Value &value = record[stored.field];
        if (stored.numeric) {
            appendBigEndian(m_tail, value.number);
            stored.ascends = stored.ascends && value.number >= stored.last;
            stored.last = value.number;
        } else {
            appendBigEndian(m_tail, static_cast<std::uint32_t>(value.text.size()));
            m_tail += value.text;
        }
    }
    ++size;
    if (m_tail.size() >= blockBytes) {
        m_blocks.push_back(m_spool.add(m_tail.data(), m_tail.size()));
        m_firstIndexes.push_back(size);
        m_tail.clear();
    }
}

void StoredRecords::finish() {
    const auto ascending = std::ranges::find(m_stored, true, &Stored::ascends);
    clock = ascending == m_stored.end() ? generatedClock(m_design) : ascending->field;
}

std::unique_ptr<Records::Reader> StoredRecords::reader() const {
    return std::make_unique<BlockReader>(*this);
}

std::uint64_t spreadIndex(std::uint64_t place, std::uint64_t count, std::uint64_t size) {
    const std::uint64_t first = place * size / count;
    return first + below((place + 1) * size / count - first, scramble(place));
}

std::unique_ptr<Records> thinned(const Records &records, std::uint64_t count) {
    return std::make_unique<ThinnedRecords>(records, count);
}

FieldType typeSuggestedBy(std::string_view name, const std::vector<std::string> &values) {
    const auto all = [&](const auto &test) {
        try {
            return !values.empty() && std::ranges::all_of(values, test);
        } catch (const Error &) {
            return false;
        }
    };
    const auto isTime = [](const std::string &value) {
        readTime(value, 0, dateOrderOf(value) == DateOrder::MonthFirst ? DateOrder::MonthFirst : DateOrder::DayFirst);
        return value.size() >= 6;
    };
    const std::string lower = lowerAscii(name);
    const auto mentions = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return lower.find(word) != lower.npos; });
    };
    const bool digits =
        all([](const std::string &value) { return value.find_first_not_of("0123456789.") == value.npos; });
    const bool timely = mentions({"time", "date", "stamp", "_at", "_ts", "时间", "日期"}) || lower == "ts";
    if ((!digits || timely) && all(isTime))
        return FieldType::Time;
    // Leading zeros and signs belong to a phone number or a code.
    const auto isNumber = [](const std::string &value) {
        return readInteger(value) == 0 ? value.size() == 1 : value[0] != '0' && value[0] != '+';
    };
    return !mentions({"phone", "mobile", "call", "电话", "手机"}) && all(isNumber) ? FieldType::Integer
                                                                                   : FieldType::Text;
}

std::shared_ptr<const Records> openRecords(const Design &design, const SourceAccess &access, const Call &call,
                                           const Progress &progress) {
    // Data can be opened before there is a key.
    Design data{
        .family = design.family, .utcOffset = design.utcOffset, .fields = design.fields, .source = design.source};
    data.key = {KeyPart::ofLiteral("-")};
    data.validate();
    const Source &source = data.source;
    if (source.kind == Source::Kind::Generated)
        return std::make_shared<GeneratedRecords>(data);

    const auto records = std::make_shared<StoredRecords>(data);
    const std::string origin = source.kind == Source::Kind::Table ? source.table : pathOf(source, access);
    if (source.kind == Source::Kind::Table)
        sampleTable(data, *connectionOf(source, access), *records, call, progress);
    else
        (source.kind == Source::Kind::Csv ? readCsv : readKeys)(data, origin, *records, call, progress);
    if (records->size == 0)
        throw Error(Code::InvalidArgument, "%1 holds no records.", origin);
    records->finish();
    return records;
}

bool sameData(const Design &one, const Design &other) {
    return one.source == other.source && one.fields == other.fields && one.utcOffset == other.utcOffset &&
           (one.source.kind != Source::Kind::Table || one.family == other.family);
}

std::vector<Field> discoverFields(const Source &source, const SourceAccess &access, const Call &call) {
    switch (source.kind) {
    case Source::Kind::Csv:
        return fieldsOfCsv(source, pathOf(source, access), call);
    case Source::Kind::Table:
        return fieldsOfTable(*connectionOf(source, access), TableName::parse(source.table), call);
    case Source::Kind::Keys:
        return designOfKeys(source, {}).fields;
    case Source::Kind::Generated:
        break;
    }
    return {};
}

} // namespace rl::keys
