#pragma once

#include "engine/model/cell.h"
#include "engine/model/splits.h"

// A row key design as a plain value. docs/key-design.md says what each setting means.
// Structs with a `kind` are flat, so that an editor can change the kind and keep the rest.
namespace rl::keys {

/// Text is UTF-8, Binary is any bytes, Integer is an int64, and Time is milliseconds since 1970.
enum class FieldType { Text, Integer, Time, Binary };

inline bool isNumeric(FieldType type) {
    return type == FieldType::Integer || type == FieldType::Time;
}

/// In [from, to), records arrive `factor` times as fast as otherwise.
struct Burst {
    Timestamp from = 0;
    Timestamp to = 0;
    double factor = 10;
    bool operator==(const Burst &) const = default;
};

/// Makes up a field's values. Clock and Bursts suit a Time, Uuid a Text, and the others any type.
struct Generator {
    enum class Kind {
        Clock,    ///< Evenly from `from` to just before `to`, in whole `step`s.
        Bursts,   ///< The same, but denser during `bursts`.
        Sequence, ///< `from`, then in steps of `step`.
        Phone,    ///< One of `count` mobile numbers of eleven digits.
        Uuid,     ///< Random, of version 4.
        Uniform,  ///< From `from` to `to`, both included; or one of `values`.
        Zipf,     ///< One of `count` numbers from `from` up, or of `values`. The first is the most frequent.
    };

    Kind kind = Kind::Uniform;
    std::int64_t from = 1;
    std::int64_t to = 1000;
    std::int64_t step = 1;
    std::int64_t count = 10'000;
    double exponent = 1; ///< Of Zipf.
    std::vector<Burst> bursts;
    std::vector<std::string> values; ///< As parseValue() reads them.
    std::string prefix;              ///< In a text, before the number.
    int digits = 0;                  ///< In a text, shorter numbers get leading zeros.

    /// With settings that make sense for the kind and the type.
    static Generator usual(Kind kind, FieldType type);
    bool operator==(const Generator &) const = default;
};

/// As a field's column, these two give a sampled row's key and the time of its newest cell.
inline constexpr std::string_view rowKeyColumn = "HBASE_ROW_KEY";
inline constexpr std::string_view timestampColumn = "HBASE_TS_KEY";

/// How to read a date such as 03/05/2021.
enum class DateOrder { Unknown, DayFirst, MonthFirst };

struct Field {
    std::string name;
    FieldType type = FieldType::Text;
    /// Its name in a CSV header, and its "family:qualifier" or qualifier in a table. Empty means `name`.
    std::string column;
    /// Its cell holds a number as Bytes.toBytes() writes it, rather than as text.
    bool binaryCell = false;
    /// Every field of generated data needs one. With any other source it stands in for a column.
    std::optional<Generator> generator;
    DateOrder dates = DateOrder::Unknown; ///< In a CSV file. When unknown, the file's other dates decide.
    bool operator==(const Field &) const = default;
};

/// Where the records come from.
struct Source {
    enum class Kind { Generated, Csv, Keys, Table };

    Kind kind = Kind::Generated;
    std::int64_t records = 100'000; ///< To generate, or to sample from a table. A file is read whole.
    std::int64_t seed = 1;
    std::string path;               ///< Csv and Keys. A relative one starts at the design's folder.
    std::string encoding = "UTF-8"; ///< Csv.
    std::string separator;          ///< Csv. Empty finds it in the file.
    std::string table;              ///< Table.
    std::string profile;            ///< Table. Empty means the connection at hand.
    bool operator==(const Source &) const = default;
};

/// A field's value, or something derived from it, as bytes. Without a setting a number or time is decimal text.
struct Input {
    std::string field;
    std::string format;       ///< Of a time: a pattern such as yyyyMM.
    std::int64_t divisor = 1; ///< Of a number or time, rounding down: 900000 gives the quarter of an hour.
    int bytes = 0;            ///< Of a number or time in a hash: big-endian in 1, 2, 4 or 8 bytes.
    int start = 0;            ///< These two cut characters out of the text. A negative start counts from the end,
    int length = 0;           ///< and a length of zero takes the rest.
    Bytes literal;            ///< In a hash, with no field: these very bytes.
    bool operator==(const Input &) const = default;
};

enum class HashKind {
    Java,      ///< String.hashCode(), over UTF-16.
    JavaBytes, ///< Bytes.hashCode() and Arrays.hashCode().
    Md5,       ///< As a number: its first four bytes.
    Murmur,    ///< HBase's MurmurHash.
    Murmur3,   ///< HBase's MurmurHash3.
};

/// How Java turns the hash h into one of n buckets.
enum class Remainder {
    Absolute, ///< Math.abs(h % n)
    Masked,   ///< (h & Integer.MAX_VALUE) % n
    Floored,  ///< Math.floorMod(h, n)
    Signed,   ///< h % n: a mistake, since it is negative for half of all hashes.
};

struct KeyPart {
    enum class Kind {
        Literal,      ///< `literal`.
        Text,         ///< One input, padded to `width` bytes unless that is zero.
        Integer,      ///< One input, big-endian in `width` bytes: 1, 2, 4 or 8.
        Time,         ///< One input, which has a format.
        Reversed,     ///< As Text, then back to front.
        ReversedTime, ///< Long.MAX_VALUE minus one input: 8 bytes if `binary`, else 19 digits.
        Hash,         ///< The first `width` hex digits, or bytes if `binary`, of the inputs' hash. Zero takes all.
        RandomSalt,   ///< One of `buckets` numbers from `first` up: `width` digits, or bytes if `binary`.
        PhoenixSalt,  ///< One byte: Phoenix's hash of the rest of the key, over `buckets`. It comes first.
        Bucket,       ///< As RandomSalt, but chosen by the inputs' hash and `remainder`.
    };

    Kind kind = Kind::Text;
    std::vector<Input> inputs; ///< A hash joins them, with nothing between.
    Bytes literal;
    int width = 0; ///< For RandomSalt and Bucket, zero means as much as the highest number needs.
    bool binary = false;
    char pad = '0';
    bool padRight = false;
    HashKind hash = HashKind::Java;
    std::int32_t seed = 0; ///< Of Murmur and Murmur3.
    int buckets = 16;
    int first = 0;
    Remainder remainder = Remainder::Absolute;

    static KeyPart ofLiteral(Bytes bytes) { return {.kind = Kind::Literal, .literal = std::move(bytes)}; }
    /// With settings that make sense, on the first of the fields that suits the kind.
    static KeyPart usual(Kind kind, const std::vector<Field> &fields);

    /// RandomSalt, PhoenixSalt or Bucket.
    bool isBucket() const { return kind >= Kind::RandomSalt; }
    /// It shows its one input, so parsing a key gives that back.
    bool showsInput() const { return kind > Kind::Literal && kind < Kind::Hash; }
    /// "bucket", or its field's name.
    std::string title() const;
    /// "hash(phone, time as yyyyMM) mod 300 + 1"
    Text caption() const;
    bool operator==(const KeyPart &) const = default;
};

/// What a query knows of one field.
struct Term {
    /// Minute to Year are the calendar's, and suit a Time.
    enum class Match { Equal, Minute, Hour, Day, Month, Year, Range };

    std::string field;
    Match match = Match::Equal;
    std::int64_t span = 1000; ///< How wide a Range of numbers usually is; of times, in milliseconds.
    bool operator==(const Term &) const = default;
};

/// A question that the application will ask.
struct Query {
    std::string name;
    std::vector<Term> terms; ///< All hold, each on a field of its own.
    bool operator==(const Query &) const = default;
};

/// What the table will have to hold.
struct Volume {
    std::int64_t rowsPerDay = 0; ///< Zero when it is not stated: the records are then all there is.
    std::int64_t retentionDays = 365;
    std::int64_t rowBytes = 200;
    std::int64_t regionBytes = std::int64_t{10} << 30; ///< At which a region splits.
    bool operator==(const Volume &) const = default;
};

/// How the regions lie on the servers. HBase deals a new table's regions out in turn.
enum class Placement { InTurn, InBlocks, OneServer };

struct Design {
    std::string name;
    std::string notes;
    std::string table; ///< The name to create it under. May be empty.
    Bytes family = "c";
    int utcOffset = 0; ///< In minutes. Times in keys, files and queries are in this zone.

    std::vector<Field> fields;
    Source source;
    std::vector<KeyPart> key;
    SplitPlan splits;
    int servers = 0; ///< Zero when it is not stated: nothing is then said about servers.
    Placement placement = Placement::InTurn;
    Volume volume;
    bool grow = false; ///< Regions split as they grow.
    std::vector<Query> queries;

    std::optional<std::size_t> fieldIndex(std::string_view field) const;
    /// In the key and the queries too.
    void renameField(const std::string &from, const std::string &to);
    /// The cell that holds the field in a table.
    Column columnOf(const Field &field) const;

    /// Each throws Error: InvalidArgument, saying what to change. The first checks everything.
    void validate() const;
    void validate(const Field &field) const;
    void validate(const KeyPart &part) const;
    void validate(const Query &query) const;
    bool operator==(const Design &) const = default;
};

/// A design whose one field, "key", is the whole key: for a file of keys, or a table as it is.
Design designOfKeys(Source source, SplitPlan splits);

inline constexpr std::int64_t maxRecords = 100'000'000;
inline constexpr int maxBuckets = 65'536;
/// The limit on each of these: fields, parts, a part's inputs, queries and bursts.
inline constexpr std::size_t maxParts = 64;

} // namespace rl::keys
