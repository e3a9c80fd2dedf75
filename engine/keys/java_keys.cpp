// The exported class, but for its queries.
#include "engine/keys/deploy.h"
#include "engine/keys/java_class.h"
#include "engine/keys/stored_records.h"
#include "engine/model/strings.h"

#include <QString>

#include <algorithm>
#include <utility>

namespace rl::keys {
namespace java {
namespace {

using Kind = KeyPart::Kind;

constexpr std::size_t vectorCount = 9;
/// A method's code has at most 64 KB, and each line of splits costs eight bytes of it.
constexpr std::size_t mostSplitLines = 4000;

bool isText(BytesView bytes) {
    return QString::fromUtf8(bytes.data(), std::ssize(bytes)).toStdString() == bytes;
}

std::string patternOf(const TimePattern &pattern) {
    std::string text;
    const auto addLiteral = [&](std::string_view literal) {
        const bool plain = literal.find_first_not_of(" -_:./|'") == literal.npos;
        text += plain ? "" : "'";
        for (const char character : literal)
            text.append(character == '\'' ? 2 : 1, character);
        text += plain ? "" : "'";
    };
    std::size_t at = 0;
    for (const TimePattern::Token &token : pattern.tokens()) {
        addLiteral(BytesView(pattern.blank()).substr(at, token.at - at));
        text.append(token.digits, "uMdHmsS"[token.unit]);
        at = token.at + token.digits;
    }
    addLiteral(BytesView(pattern.blank()).substr(at));
    return text;
}

std::string literalRegex(BytesView bytes) {
    std::string regex;
    for (const char byte : bytes)
        regex +=
            byte == '_' || byte == ' ' || byte == '-' || byte == ':' ? std::string(1, byte) : "\\x" + toHex({&byte, 1});
    return regex;
}

/// Over a key read as ISO 8859-1, where each byte is one character.
std::string regexOf(const PartCodec &codec) {
    const KeyPart &part = codec.part;
    const std::string count = fill("{%1}", codec.shortest);
    if (part.kind == Kind::Literal)
        return literalRegex(part.literal);
    if (part.kind == Kind::Integer || (part.binary && !codec.isPadded() && part.width > 0))
        return '.' + count;
    if (part.kind == Kind::Hash)
        return "[0-9a-f]" + count;
    if (part.isBucket() && part.kind == Kind::Bucket && part.remainder == Remainder::Signed)
        return fill("[-0-9]{%1,%2}?", codec.shortest, codec.longest);
    if (part.isBucket() || part.kind == Kind::ReversedTime)
        return "\\d" + count;
    const InputCodec &input = codec.inputs[0];
    if (input.isNumber() && !codec.isPadded())
        return part.kind == Kind::Reversed ? "\\d+?-??" : "-?\\d+?";
    if (!input.pattern || input.isCut() || codec.isPadded() || part.kind == Kind::Reversed)
        return codec.shortest == codec.longest ? '.' + count : ".*?";
    std::string regex;
    std::size_t at = 0;
    for (const TimePattern::Token &token : input.pattern->tokens()) {
        regex += literalRegex(input.pattern->blank().substr(at, token.at - at)) + fill("\\d{%1}", token.digits);
        at = token.at + token.digits;
    }
    return regex + literalRegex(input.pattern->blank().substr(at));
}

std::string turned(const PartCodec &codec, const std::string &value) {
    if (codec.part.kind != Kind::Reversed)
        return value;
    return (codec.inputs[0].type == FieldType::Binary ? "reversedBytes(" : "reversedText(") + value + ')';
}

std::string literalOf(const Value &value, FieldType type) {
    return isNumeric(type)           ? std::to_string(value.number) + 'L'
           : type == FieldType::Text ? string(value.text)
                                     : bytes(value.text);
}

std::string_view truth(bool value) {
    return value ? "true" : "false";
}

} // namespace

ClassWriter::ClassWriter(const Design &given) : m_recipe(given), m_design(m_recipe.design()) {
    for (const char *name : {"createTable", "splits", "key", "parse", "put", "read", "main", "withoutSpread"})
        m_methods.take(name);
    for (const char *name : {"r", "n", "table", "ranges"})
        m_variables.take(name);
    for (const Field &field : m_design.fields)
        m_fields.push_back(m_variables.take(camelCase(field.name), "field"));
    for (const KeyPart &part : m_design.key)
        m_parts.push_back(part.kind == Kind::Literal ? "" : m_methods.take(camelCase(part.title() + " part")));
}

std::string ClassWriter::typeOf(std::size_t field) const {
    const FieldType type = m_design.fields[field].type;
    return isNumeric(type) ? "long" : type == FieldType::Text ? "String" : "byte[]";
}

std::string ClassWriter::callOf(std::size_t part) const {
    return m_parts[part].empty() ? bytes(m_design.key[part].literal) : m_parts[part] + "(r)";
}

std::string ClassWriter::numberOf(const InputCodec &input) const {
    const std::string value = "r." + m_fields[*input.index];
    return input.divisor == 1 ? value : fill("Math.floorDiv(%1, %2L)", value, input.divisor);
}

std::string ClassWriter::textOf(const InputCodec &input) {
    if (!input.index)
        return isText(input.literal) ? string(input.literal) : fill("Bytes.toString(%1)", bytes(input.literal));
    std::string text = "r." + m_fields[*input.index];
    if (input.pattern) {
        const std::string pattern = patternOf(*input.pattern);
        const auto known = std::ranges::find(m_formats, pattern) - m_formats.begin();
        if (known == std::ssize(m_formats))
            m_formats.push_back(pattern);
        text = fill("local(%1).format(FORMAT_%2)", text, known + 1);
    } else if (isNumeric(input.type)) {
        text = fill("Long.toString(%1)", numberOf(input));
    }
    return input.isCut() ? fill("cutText(%1, %2, %3)", text, input.start, input.length) : text;
}

std::string ClassWriter::bytesOf(const InputCodec &input) {
    if (!input.index)
        return bytes(input.literal);
    if (input.bytes > 0)
        return fill("bigEndian(%1, %2)", numberOf(input), input.bytes);
    if (input.type != FieldType::Binary)
        return fill("Bytes.toBytes(%1)", textOf(input));
    const std::string value = "r." + m_fields[*input.index];
    return input.isCut() ? fill("cutBytes(%1, %2, %3)", value, input.start, input.length) : value;
}

/// An int, or for MD5 its sixteen bytes.
std::string ClassWriter::hashOf(const PartCodec &codec) {
    const KeyPart &part = codec.part;
    std::vector<std::string> inputs;
    for (const InputCodec &input : codec.inputs)
        inputs.push_back(part.hash == HashKind::Java ? textOf(input) : bytesOf(input));
    if (part.hash == HashKind::Java)
        return fill("(%1).hashCode()", joined(inputs, " + "));
    const std::string all = inputs.size() == 1 ? inputs[0] : fill("concat(%1)", joined(inputs, ", "));
    if (part.hash == HashKind::Md5)
        return fill("md5(%1)", all);
    if (part.hash == HashKind::JavaBytes)
        return fill("Bytes.hashCode(%1)", all);
    return fill("%1(%2, %3)", part.hash == HashKind::Murmur ? "murmur" : "murmur3", all, part.seed);
}

std::string ClassWriter::labelOf(const PartCodec &codec, const std::string &number) const {
    const KeyPart &part = codec.part;
    const std::string label = part.first == 0 ? number : fill("%1 + %2", number, part.first);
    return part.binary ? fill("Bytes.tail(Bytes.toBytes((long) (%1)), %2)", label, part.width)
                       : fill("decimal(%1, %2)", label, part.width);
}

std::string ClassWriter::expressionOf(const PartCodec &codec) {
    const KeyPart &part = codec.part;
    if (part.kind == Kind::RandomSalt)
        return labelOf(codec, fill("ThreadLocalRandom.current().nextInt(%1)", part.buckets));
    if (part.kind == Kind::Hash) {
        const std::string digest =
            part.hash == HashKind::Md5 ? hashOf(codec) : fill("Bytes.toBytes(%1)", hashOf(codec));
        return fill("Bytes.head(%1, %2)", part.binary ? digest : fill("Bytes.toBytes(Bytes.toHex(%1))", digest),
                    part.width);
    }
    if (part.kind == Kind::Bucket) {
        const std::string hash = part.hash == HashKind::Md5 ? fill("Bytes.toInt(%1)", hashOf(codec)) : hashOf(codec);
        const std::array remainders{
            fill("Math.abs(%1 % %2)", hash, part.buckets), fill("(%1 & Integer.MAX_VALUE) % %2", hash, part.buckets),
            fill("Math.floorMod(%1, %2)", hash, part.buckets), fill("%1 % %2", hash, part.buckets)};
        return labelOf(codec, remainders[static_cast<std::size_t>(part.remainder)]);
    }
    const InputCodec &input = codec.inputs[0];
    if (part.kind == Kind::Integer)
        return fill("bigEndian(%1, %2)", numberOf(input), part.width);
    if (part.kind == Kind::ReversedTime) {
        const std::string number = fill("Math.subtractExact(Long.MAX_VALUE, %1)", numberOf(input));
        return part.binary ? fill("Bytes.toBytes(%1)", number) : fill("decimal(%1, 19)", number);
    }
    if (!codec.isPadded())
        return turned(codec, bytesOf(input));
    const std::string value =
        input.isNumber() && part.pad == '0' ? fill("decimal(%1, %2)", numberOf(input), part.width) : bytesOf(input);
    return turned(codec,
                  fill("padded(%1, %2, 0x%3, %4)", value, part.width, toHex({&part.pad, 1}), truth(part.padRight)));
}

std::string ClassWriter::keyMethods() {
    std::vector<std::string> calls;
    std::string parts;
    for (std::size_t index = 0; index < m_design.key.size(); ++index) {
        const KeyPart &part = m_design.key[index];
        if (part.kind == Kind::PhoenixSalt)
            continue;
        calls.push_back(callOf(index));
        if (part.kind != Kind::Literal) {
            parts += fill("\n    private static byte[] %1(Fields r) {\n        return %2;\n    }\n", m_parts[index],
                          expressionOf(m_recipe.codecs()[index]));
        }
    }
    std::string body = fill("concat(%1);", joined(calls, ", "));
    if (const KeyPart &first = m_design.key[0]; first.kind == Kind::PhoenixSalt)
        body = fill("byte[] rest = %1\n        return concat(phoenixSalt(rest, %2), rest);", body, first.buckets);
    else
        body = "return " + body;
    // Joining strings would make the text "null" of a missing value.
    for (std::size_t field = m_fields.size(); field-- > 0;) {
        if (m_recipe.uses(field))
            body.insert(0, fill("Objects.requireNonNull(r.%1, \"%1\");\n        ", m_fields[field]));
    }
    return fill(R"(
    /** Throws a RuntimeException for a value that is missing or does not fit its part. */
    public static byte[] key(Fields r) {
        %1
    }
%2)",
                body, parts);
}

std::string ClassWriter::parseField(std::size_t field) const {
    const std::vector<PartCodec> &codecs = m_recipe.codecs();
    const auto unit = shownUnit(codecs, field);
    std::vector<std::string> civil{"1970", "1", "1", "0", "0", "0", "0"};
    std::vector<std::string> numbers;
    std::string text;
    for (std::size_t index = 0; index < codecs.size(); ++index) {
        const PartCodec &codec = codecs[index];
        if (!codec.showsField() || codec.inputs[0].index != field)
            continue;
        const KeyPart &part = codec.part;
        const InputCodec &input = codec.inputs[0];
        std::string value = turned(codec, fill("group(parts, %1)", index + 1));
        if (input.pattern) {
            const std::size_t padding =
                part.padRight ? 0 : codec.shortest - std::min(codec.shortest, input.pattern->blank().size());
            for (const TimePattern::Token &token : input.pattern->tokens()) {
                if (unit && token.unit <= *unit) {
                    civil[token.unit] =
                        fill("%1digits(%2, %3, %4)", token.unit == Year && token.digits == 2 ? "2000 + " : "", value,
                             padding + token.at, token.digits);
                }
            }
            continue;
        }
        if (codec.isPadded() && !(input.isNumber() && part.pad == '0'))
            value = fill("unpadded(%1, 0x%2, %3)", value, toHex({&part.pad, 1}), truth(part.padRight));
        if (!input.isNumber()) {
            if (text.empty() || !codec.isPadded())
                text = input.type == FieldType::Text ? fill("Bytes.toString(%1)", value) : value;
            continue;
        }
        const bool binary = part.kind == Kind::Integer || (part.kind == Kind::ReversedTime && part.binary);
        value = binary ? fill("signed(%1)", value) : fill("Long.parseLong(Bytes.toString(%1))", value);
        value = part.kind == Kind::ReversedTime ? fill("(Long.MAX_VALUE - %1)", value) : value;
        numbers.push_back(input.divisor == 1 ? value : fill("%1 * %2L", value, input.divisor));
    }
    if (unit) {
        civil.back() = *unit == Millisecond ? "1000000 * " + civil.back() : "0";
        numbers.push_back(fill("millis(LocalDateTime.of(\n                %1))", joined(civil, ",\n                ")));
    }
    // Each part cuts a number down, so the largest is the most precise.
    for (const std::string &number : numbers)
        text = text.empty() ? number : fill("Math.max(%1, %2)", text, number);
    return text.empty() ? "" : fill("        r.%1 = %2;\n", m_fields[field], text);
}

std::string ClassWriter::parseMethods() const {
    std::string fields;
    for (std::size_t field = 0; field < m_fields.size(); ++field)
        fields += parseField(field);
    const auto lead = std::ranges::find_if(m_design.key, &KeyPart::showsInput) - m_design.key.begin();
    return fill(R"(
    /** The fields that a key shows, or null for a key of another shape. */
    public static Fields parse(byte[] key) {
        Matcher parts = KEY.matcher(new String(key, StandardCharsets.ISO_8859_1));
        if (!parts.matches())
            return null;
        Fields r = new Fields();
%1        return r;
    }

    /** The key without the buckets and salts that lead it. Queries give their rows in this order. */
    public static byte[] withoutSpread(byte[] key) {
        Matcher parts = KEY.matcher(new String(key, StandardCharsets.ISO_8859_1));
        return parts.matches() ? Arrays.copyOfRange(key, parts.start(%2), key.length) : key;
    }
)",
                fields, lead == std::ssize(m_design.key) ? 1 : lead + 1);
}

std::string ClassWriter::rowMethods() const {
    std::string puts;
    std::string reads;
    for (const std::size_t index : fieldsInCells(m_recipe)) {
        const Field &field = m_design.fields[index];
        const Column cell = m_design.columnOf(field);
        const std::string column = bytes(cell.family) + ", " + bytes(*cell.qualifier);
        const std::string value = "r." + m_fields[index];
        std::pair<std::string, std::string> ways{value, "cell"};
        if (field.type == FieldType::Text)
            ways = {fill("Bytes.toBytes(%1)", value), "Bytes.toString(cell)"};
        else if (isNumeric(field.type) && field.binaryCell)
            ways = {fill("Bytes.toBytes(%1.longValue())", value), "signed(cell)"};
        else if (field.type == FieldType::Time)
            ways = {fill("timeCell(%1)", value), "timeOfCell(cell)"};
        else if (field.type == FieldType::Integer)
            ways = {fill("Bytes.toBytes(%1.toString())", value), "Long.parseLong(Bytes.toString(cell).trim())"};
        puts += fill("        if (%1 != null)\n            put.addColumn(%2, %3);\n", value, column, ways.first);
        reads +=
            fill("        if ((cell = row.getValue(%1)) != null)\n            %2 = %3;\n", column, value, ways.second);
    }
    return fill(R"(
    /** The record's row, with a cell for each field that the key does not hold whole. */
    public static Put put(Fields r) {
        Put put = new Put(key(r));
%1        return put;
    }

    /** Null for an empty row, and for one whose key has another shape. */
    public static Fields read(Result row) {
        Fields r = row.isEmpty() ? null : parse(row.getRow());
        if (r == null)
            return null;
        byte[] cell;
%2        return r;
    }
)",
                puts, reads);
}

std::string ClassWriter::tableMethods() const {
    std::string families;
    for (const FamilyDescriptor &family : createCommand(m_design, {}).table.families)
        families += fill("        table.setColumnFamily(ColumnFamilyDescriptorBuilder.of(%1));\n", bytes(family.name));
    std::vector<std::string> keys;
    std::size_t size = 0;
    for (const Bytes &key : m_design.splits.keys()) {
        keys.push_back(QString::fromStdString(escapeBytes(key)).replace(',', "\\x2C").toStdString());
        size += keys.back().size() + 1;
    }
    std::string lines;
    std::string line;
    for (const std::string &key : keys) {
        line += key + ',';
        if (line.size() >= std::max<std::size_t>(80, size / mostSplitLines) || &key == &keys.back())
            lines += "            " + string(std::exchange(line, {})) + ",\n";
    }
    return fill(R"(
    public static void createTable(Admin admin) throws IOException {
        TableDescriptorBuilder table = TableDescriptorBuilder.newBuilder(TABLE);
%1        admin.createTable(table.build()%2);
    }

    public static byte[][] splits() {
        String[] lines = {
%3        };
        return Arrays.stream(lines).flatMap(line -> Arrays.stream(line.split(",")))
                .map(Bytes::toBytesBinary).toArray(byte[][]::new);
    }
)",
                families, keys.empty() ? "" : ", splits()", lines);
}

std::string ClassWriter::vectors(const std::vector<Record> &records) const {
    const auto isRandom = [](const KeyPart &part) { return part.kind == Kind::RandomSalt; };
    const bool random = std::ranges::any_of(m_design.key, isRandom);
    std::string checks;
    std::size_t count = 0;
    for (const Record &record : records) {
        std::string lines;
        bool spellable = true;
        for (std::size_t field = 0; field < record.size(); ++field) {
            if (!m_recipe.uses(field))
                continue;
            const FieldType type = m_design.fields[field].type;
            spellable = spellable && (type != FieldType::Text || isText(record[field].text));
            lines += fill("        r.%1 = %2;\n", m_fields[field], literalOf(record[field], type));
        }
        if (!spellable)
            continue;
        const BuiltKey built = m_recipe.explain(record, 0);
        std::string hex = toHex(built.key);
        for (std::size_t part = 0; part < built.spans.size(); ++part) {
            if (isRandom(m_design.key[part]) || (random && m_design.key[part].kind == Kind::PhoenixSalt))
                std::fill_n(hex.data() + 2 * built.spans[part].start, 2 * built.spans[part].size, '.');
        }
        checks += fill("\n%1        checkKey(r, %2);\n", lines, string(hex));
        for (std::size_t field = 0; field < record.size(); ++field) {
            if (m_recipe.holds(field))
                checks += fill("        checkValue(parse(key(r)).%1, r.%1);\n", m_fields[field]);
        }
        ++count;
    }
    return fill(R"(
    /** Checks test vectors: keys that RegionLens built from the same values. */
    public static void main(String[] arguments) {
        Fields r = new Fields();
%1
        System.out.println("%2 test vectors pass.");
    }
)",
                checks, count);
}

std::string ClassWriter::source(const std::string &className, const std::vector<Record> &records) {
    std::string methods = tableMethods() + keyMethods() + parseMethods() + rowMethods();
    for (const Query &query : m_design.queries)
        methods += queryMethods(query, records[records.size() / 2]);
    methods += vectors(records);

    std::string constants;
    for (std::size_t index = 0; index < m_formats.size(); ++index) {
        constants += fill(
            "    private static final DateTimeFormatter FORMAT_%1 = DateTimeFormatter.ofPattern(%2, Locale.ROOT);\n",
            index + 1, string(m_formats[index]));
    }
    std::string regex;
    for (const PartCodec &codec : m_recipe.codecs())
        regex += '(' + regexOf(codec) + ')';
    std::string members;
    for (std::size_t field = 0; field < m_fields.size(); ++field) {
        const std::string &name = m_design.fields[field].name;
        members += fill("        public %1 %2;%3\n", typeOf(field) == "long" ? "Long" : typeOf(field), m_fields[field],
                        name == m_fields[field] ? "" : " // " + remark(name));
    }
    const std::string code =
        fill(R"(
/** The row key design "%1", exported by RegionLens. For Java 8 and HBase 2 or later. */
public final class %2 {
    public static final TableName TABLE = TableName.valueOf(%3);
    public static final ZoneOffset ZONE = ZoneOffset.ofTotalSeconds(%4);
%5    private static final Pattern KEY =
            Pattern.compile(%6, Pattern.DOTALL);

    /** One record. A time is in milliseconds since 1970, and null stands for a value that is not known. */
    public static final class Fields {
%7    }

    private %2() {}
%8%9}
)",
             remark(m_design.name), className, string(tableNameOf(m_design).toString()), m_design.utcOffset * 60,
             constants, string(regex), members, methods, helpersFor(methods));
    return importsFor(code) + code;
}

} // namespace java

std::string javaClassName(const Design &design) {
    std::string name = java::camelCase(tableNameOf(design).name + " keys");
    name[0] = static_cast<char>(name[0] & ~0x20);
    return name;
}

std::string javaSource(const Design &design, const Records &records, const std::string &className) {
    design.validate();
    const auto isLetter = [](char character) { return (character | 0x20) >= 'a' && (character | 0x20) <= 'z'; };
    const auto fits = [&](char character) {
        return isLetter(character) || character == '_' || (character >= '0' && character <= '9');
    };
    if (className.empty() || !isLetter(className[0]) || !std::ranges::all_of(className, fits) ||
        !java::Names().isFree(className)) {
        throw Error(Code::InvalidArgument, "'%1' cannot name the Java class. Use ASCII letters and digits, as in %2.",
                    className, javaClassName(design));
    }
    const auto some = thinned(records, java::vectorCount);
    const auto reader = some->reader();
    std::vector<Record> examples;
    for (std::uint64_t index = 0; index < some->size; ++index)
        examples.push_back(reader->at(index));
    return java::ClassWriter(design).source(className, examples);
}

} // namespace rl::keys
