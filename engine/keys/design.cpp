#include "engine/keys/design.h"

#include "engine/keys/generators.h"
#include "engine/keys/hashes.h"
#include "engine/keys/part_codec.h"
#include "engine/model/descriptors.h"
#include "engine/model/strings.h"

#include <algorithm>
#include <set>

namespace rl::keys {
namespace {

using Kind = KeyPart::Kind;

constexpr Timestamp startOf2025 = 1'735'689'600'000;
constexpr int maxWidth = 1000;

template <std::size_t Size, typename... Arguments>
void require(bool condition, const char (&pattern)[Size], const Arguments &...arguments) {
    if (!condition)
        throw Error(Code::InvalidArgument, pattern, arguments...);
}

void requireBetween(std::string_view setting, std::int64_t value, std::int64_t least, std::int64_t most) {
    require(value >= least && value <= most, "'%1' must be from %2 to %3, not %4.", setting, least, most, value);
}

bool isIntegerWidth(int bytes) {
    return bytes == 1 || bytes == 2 || bytes == 4 || bytes == 8;
}

const Field &fieldNamed(const Design &design, const std::string &name) {
    if (const auto index = design.fieldIndex(name))
        return design.fields[*index];
    throw Error(Code::InvalidArgument, "There is no field '%1'. The fields are: %2.", name,
                joined(design.fields, ", ", &Field::name));
}

void validateInput(const Design &design, const Input &input, const KeyPart &part) {
    if (input.field.empty() && !part.showsInput()) {
        require(!input.literal.empty(), "Each input of a hash needs a field or a literal.");
        return;
    }
    const Field &field = fieldNamed(design, input.field);
    require(input.literal.empty(), "An input has a field or a literal, not both.");
    require(input.format.empty() || field.type == FieldType::Time, "'%1' is not a time, so it takes no format.",
            field.name);
    require(isNumeric(field.type) || (input.divisor == 1 && input.bytes == 0),
            "'%1' is not a number or a time, so it takes neither 'divide' nor 'bytes'.", field.name);
    require(input.format.empty() || (input.divisor == 1 && input.bytes == 0),
            "A formatted time takes neither 'divide' nor 'bytes'.");
    require(input.divisor >= 1, "'divide' must be at least 1.");
    requireBetween("start", input.start, -maxWidth, maxWidth);
    requireBetween("length", input.length, 0, maxWidth);
    const bool cut = input.start != 0 || input.length != 0;
    if (input.bytes != 0) {
        require(!part.showsInput(), "'bytes' serves a hash. For a big-endian number in the key, use an integer part.");
        require(isIntegerWidth(input.bytes) && !cut, "'bytes' must be 1, 2, 4 or 8, with no 'start' or 'length'.");
    }
    require(part.showsInput() || part.hash != HashKind::Java || (input.bytes == 0 && field.type != FieldType::Binary),
            "String.hashCode() takes text, and '%1' is given as bytes. Choose another hash.", field.name);
    if (part.kind == Kind::Integer || part.kind == Kind::ReversedTime) {
        require(isNumeric(field.type), "'%1' must be a number or a time for this part.", field.name);
        require(input.format.empty() && !cut, "This part holds a number, so it takes no format, start or length.");
    }
    if (!input.format.empty())
        static_cast<void>(TimePattern(input.format));
}

void validateBuckets(const KeyPart &part) {
    requireBetween("buckets", part.buckets, 1, part.kind == Kind::PhoenixSalt ? 256 : maxBuckets);
    if (part.kind == Kind::PhoenixSalt)
        return;
    requireBetween("first", part.first, 0, 1'000'000'000);
    requireBetween("width", part.width, 0, 10);
    require(!part.binary || part.width == 0 || isIntegerWidth(part.width), "A binary bucket has 1, 2, 4 or 8 bytes.");
    require(part.width == 0 || part.width >= neededBucketWidth(part), "The bucket %1 does not fit a width of %2.",
            part.first + part.buckets - 1, part.width);
}

std::string inputText(const Input &input) {
    if (input.field.empty())
        return '"' + displayBytes(input.literal) + '"';
    std::string text = input.field;
    if (!input.format.empty())
        text += ' ' + input.format;
    if (input.divisor != 1)
        text += " / " + std::to_string(input.divisor);
    if (input.start != 0 || input.length != 0) {
        const int end = input.start + input.length;
        const bool toEnd = input.length == 0 || (input.start < 0 && end >= 0);
        text += '[' + std::to_string(input.start) + ':' + (toEnd ? "" : std::to_string(end)) + ']';
    }
    return text;
}

std::string hashText(const KeyPart &part) {
    constexpr std::array names{"hash", "bytesHash", "md5", "murmur", "murmur3"};
    return names[static_cast<std::size_t>(part.hash)] + ('(' + joined(part.inputs, ", ", inputText) + ')');
}

} // namespace

Generator Generator::usual(Kind kind, FieldType type) {
    Generator generator{.kind = kind};
    if (type != FieldType::Time)
        return generator;
    generator.from = startOf2025;
    generator.to = startOf2025 + 30 * millis::day;
    if (kind == Kind::Sequence)
        generator.step = 1000;
    if (kind == Kind::Bursts)
        generator.bursts = {{startOf2025 + 10 * millis::day, startOf2025 + 11 * millis::day}};
    return generator;
}

KeyPart KeyPart::usual(Kind kind, const std::vector<Field> &fields) {
    KeyPart part{.kind = kind};
    if (kind == Kind::Literal)
        part.literal = "_";
    if (kind == Kind::Literal || kind == Kind::RandomSalt || kind == Kind::PhoenixSalt)
        return part;
    const FieldType wanted = kind == Kind::Time || kind == Kind::ReversedTime ? FieldType::Time
                             : kind == Kind::Integer                          ? FieldType::Integer
                                                                              : FieldType::Text;
    auto field = std::ranges::find(fields, wanted, &Field::type);
    if (field == fields.end())
        field = std::ranges::find_if(fields, [&](const Field &f) { return isNumeric(f.type) == isNumeric(wanted); });
    if (field == fields.end())
        field = fields.begin();
    part.inputs = {{.field = fields.empty() ? "" : field->name, .format = kind == Kind::Time ? "yyyyMMddHHmmss" : ""}};
    part.width = kind == Kind::Integer ? 8 : kind == Kind::Hash ? 4 : 0;
    part.binary = kind == Kind::ReversedTime;
    if (kind == Kind::Hash || (kind == Kind::Bucket && !fields.empty() && field->type == FieldType::Binary))
        part.hash = HashKind::Md5;
    return part;
}

std::string KeyPart::title() const {
    if (showsInput())
        return inputs.empty() ? "" : inputs[0].field;
    return kind == Kind::Literal  ? displayBytes(literal)
           : kind == Kind::Hash   ? "hash"
           : kind == Kind::Bucket ? "bucket"
                                  : "salt";
}

Text KeyPart::caption() const {
    const std::string plus = first == 0 ? "" : " + " + std::to_string(first);
    const Input input = inputs.empty() ? Input() : inputs[0];
    const std::string derived = input == Input{.field = input.field} ? "" : ", " + inputText(input);
    switch (kind) {
    case Kind::Literal:
        return Text("literal");
    case Kind::Text:
        return width == 0 ? Text("text%1", derived) : Text("text, padded to %1%2", width, derived);
    case Kind::Integer:
        return Text("int%1, big-endian%2", 8 * width, derived);
    case Kind::Time:
        return Text("%1", input.format);
    case Kind::Reversed:
        return width == 0 ? Text("reversed%1", derived) : Text("padded to %1, reversed%2", width, derived);
    case Kind::ReversedTime:
        return Text("Long.MAX_VALUE − %1", inputText(input));
    case Kind::Hash:
        if (width == 0)
            return Text("%1", hashText(*this));
        return binary ? Text("%1, %2 bytes", hashText(*this), width)
                      : Text("%1, %2 hex digits", hashText(*this), width);
    case Kind::RandomSalt:
        return Text("random mod %1%2", buckets, plus);
    case Kind::PhoenixSalt:
        return Text("Phoenix, %1 buckets", buckets);
    case Kind::Bucket:
        break;
    }
    return remainder == Remainder::Signed ? Text("%1 mod %2%3, signed", hashText(*this), buckets, plus)
                                          : Text("%1 mod %2%3", hashText(*this), buckets, plus);
}

std::optional<std::size_t> Design::fieldIndex(std::string_view field) const {
    const auto found = std::ranges::find(fields, field, &Field::name);
    return found == fields.end() ? std::nullopt : std::optional<std::size_t>(found - fields.begin());
}

void Design::renameField(const std::string &from, const std::string &to) {
    // Either argument may be one of the names that change.
    const auto rename = [before = from, after = to](std::string &text) { text = text == before ? after : text; };
    for (Field &field : fields)
        rename(field.name);
    for (KeyPart &part : key) {
        for (Input &input : part.inputs)
            rename(input.field);
    }
    for (Query &query : queries) {
        for (Term &term : query.terms)
            rename(term.field);
    }
}

Column Design::columnOf(const Field &field) const {
    if (field.column.empty() || field.column == rowKeyColumn || field.column == timestampColumn)
        return {family, field.name};
    // In a CSV header a colon is just text.
    const Column column = Column::parse(unescapeBytes(field.column));
    return column.qualifier && source.kind != Source::Kind::Csv ? column : Column{family, column.name()};
}

void Design::validate(const Field &field) const {
    require(!field.name.empty(), "A field needs a name.");
    require(std::ranges::count(fields, field.name, &Field::name) <= 1, "Two fields are named '%1'.", field.name);
    if (field.generator)
        validateGenerator(field, utcOffset);
}

void Design::validate(const KeyPart &part) const {
    if (part.showsInput())
        require(part.inputs.size() == 1, "This part needs one field.");
    const bool hashes = part.kind == Kind::Hash || part.kind == Kind::Bucket;
    if (hashes) {
        require(std::ranges::any_of(part.inputs, [](const Input &input) { return !input.field.empty(); }),
                "A hash needs at least one field.");
        require(part.inputs.size() <= maxParts, "A hash takes at most %1 inputs.", maxParts);
    }
    if (hashes || part.showsInput()) {
        for (const Input &input : part.inputs)
            validateInput(*this, input, part);
    }
    if (part.isBucket())
        validateBuckets(part);
    if (part.kind == Kind::Literal)
        require(!part.literal.empty(), "A literal needs at least one byte.");
    if (part.kind == Kind::Text || part.kind == Kind::Reversed) {
        requireBetween("width", part.width, 0, maxWidth);
        require(static_cast<unsigned char>(part.pad) < 0x80, "The padding must be an ASCII character.");
        const bool number = isNumeric(fieldNamed(*this, part.inputs[0].field).type);
        require(!number || part.width == 0 || part.pad < '0' || part.pad > '9' || (part.pad == '0' && !part.padRight),
                "Padding a number with digits changes it, unless they are zeros on its left.");
    }
    if (part.kind == Kind::Integer)
        require(isIntegerWidth(part.width), "An integer has a width of 1, 2, 4 or 8 bytes, not %1.", part.width);
    if (part.kind == Kind::Time)
        require(!part.inputs[0].format.empty(), "A formatted time needs a format, such as yyyyMMddHHmmss.");
    if (part.kind == Kind::Hash)
        requireBetween("width", part.width, 0, std::int64_t{digestBytes(part.hash)} * (part.binary ? 1 : 2));
}

void Design::validate(const Query &query) const {
    require(!query.name.empty(), "A query needs a name.");
    require(!query.terms.empty(), "The query '%1' needs at least one field to ask by.", query.name);
    std::set<std::string_view> asked;
    for (const Term &term : query.terms) {
        const Field &field = fieldNamed(*this, term.field);
        require(asked.insert(term.field).second, "The query '%1' asks by '%2' twice.", query.name, term.field);
        if (term.match == Term::Match::Range) {
            require(isNumeric(field.type), "A range needs a number or a time, and '%1' is neither.", field.name);
            require(term.span >= 1, "The range of '%1' must be at least 1 wide.", field.name);
        } else if (term.match != Term::Match::Equal) {
            require(field.type == FieldType::Time, "'%1' is not a time, so it has no days or months.", field.name);
        }
    }
}

void Design::validate() const {
    validateRecipe(*this);
    require(queries.size() <= maxParts, "A design has at most %1 queries.", maxParts);
    for (const Query &query : queries)
        validate(query);
    if (!table.empty())
        TableName::parse(table);
    validateFamilyName(family);
    if (source.kind == Source::Kind::Generated || source.kind == Source::Kind::Table)
        requireBetween("records", source.records, 1, maxRecords);
    if (source.kind == Source::Kind::Table)
        TableName::parse(source.table);
    if (source.kind == Source::Kind::Csv || source.kind == Source::Kind::Keys)
        require(!source.path.empty(), "The data needs the path of its file.");
    splits.keys();
    requireBetween("servers", servers, 0, 10'000);
    requireBetween("rows_per_day", volume.rowsPerDay, 0, 1'000'000'000'000);
    requireBetween("retention_days", volume.retentionDays, 1, 100'000);
    requireBetween("row_size", volume.rowBytes, 1, std::int64_t{1} << 32);
    requireBetween("region_size", volume.regionBytes, 1024, std::int64_t{1} << 44);
}

void validateRecipe(const Design &design) {
    require(design.fields.size() <= maxParts && design.key.size() <= maxParts,
            "A design has at most %1 fields, and as many parts in its key.", maxParts);
    require(std::abs(design.utcOffset) <= 18 * 60, "A time zone is at most 18 hours from UTC.");
    require(!design.fields.empty(), "A design needs at least one field.");
    for (const Field &field : design.fields)
        design.validate(field);
    require(!design.key.empty(), "The key needs at least one part.");
    for (const KeyPart &part : design.key) {
        design.validate(part);
        require(part.kind != Kind::PhoenixSalt || (&part == &design.key.front() && design.key.size() > 1),
                "Phoenix's salt must be the first part of the key, with more after it.");
    }
}

Design designOfKeys(Source source, SplitPlan splits) {
    return {.fields = {{.name = "key", .type = FieldType::Binary, .column = std::string(rowKeyColumn)}},
            .source = std::move(source),
            .key = {{.inputs = {{.field = "key"}}}},
            .splits = std::move(splits)};
}

} // namespace rl::keys
