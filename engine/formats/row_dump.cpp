#include "engine/formats/row_dump.h"

#include "engine/formats/csv_writer.h"
#include "engine/formats/json_fault.h"
#include "engine/model/numbers.h"
#include "engine/model/utf8.h"
#include "engine/model/value_codec.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <rapidjson/writer.h>

#include <algorithm>

namespace rl {
namespace {

constexpr std::size_t fullLineBytes = 1 << 20;
/// Beyond this, jq and JavaScript round a number.
constexpr Timestamp largestExactNumber = Timestamp(1) << 53;

// NOLINTBEGIN(readability-identifier-naming): RapidJSON fixes these names.
struct Appender {
    using Ch = char;
    std::string &out;
    void Put(char character) { out += character; }
    void Flush() {}
};

/// A parsed value. Clang 19 and later cannot compile the Document of RapidJSON 1.1.
struct Json {
    enum Kind { Other, String, Array, Object };
    Kind kind = Other;
    std::string name; ///< Within an object.
    std::string text; ///< Of a string or a number.
    std::vector<Json> children;
};

/// Gives up on more values, or deeper ones, than a line of an export has.
struct TreeBuilder : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
    std::vector<Json> open{1};
    std::string name;
    std::size_t values = 0;

    bool add(Json value) {
        open.back().children.push_back(std::move(value));
        return ++values < 1 << 20;
    }
    bool begin(Json::Kind kind) {
        open.push_back({kind, name});
        return open.size() < 10;
    }
    bool end() {
        Json value = std::move(open.back());
        open.pop_back();
        return add(std::move(value));
    }

    bool Default() { return add({Json::Other, name}); }
    bool String(const char *text, rapidjson::SizeType size, bool) { return add({Json::String, name, {text, size}}); }
    bool Key(const char *text, rapidjson::SizeType size, bool) {
        name.assign(text, size);
        return true;
    }
    bool StartObject() { return begin(Json::Object); }
    bool EndObject(rapidjson::SizeType) { return end(); }
    bool StartArray() { return begin(Json::Array); }
    bool EndArray(rapidjson::SizeType) { return end(); }
};
// NOLINTEND(readability-identifier-naming)

using JsonWriter = rapidjson::Writer<Appender>;

void writeString(JsonWriter &json, std::string_view text) {
    json.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

void writeBytes(JsonWriter &json, const Bytes &bytes) {
    if (isPlainText(bytes))
        return writeString(json, bytes);
    json.StartObject();
    json.Key("hex");
    writeString(json, toHex(bytes));
    json.EndObject();
}

void writeMember(JsonWriter &json, const char *name, const Bytes &bytes) {
    json.Key(name);
    writeBytes(json, bytes);
}

void writeProperties(JsonWriter &json, const char *name, const Properties &properties) {
    json.Key(name);
    json.StartObject();
    for (const auto &[key, value] : properties) {
        writeString(json, escapeBytes(key));
        writeBytes(json, value);
    }
    json.EndObject();
}

void writeSettings(JsonWriter &json, const Settings &settings) {
    writeProperties(json, "attributes", settings.attributes);
    writeProperties(json, "configuration", settings.configuration);
}

void writeCell(JsonWriter &json, const Cell &cell) {
    json.StartObject();
    writeMember(json, "column", cell.family + ':' + cell.qualifier);
    json.Key("timestamp");
    if (cell.timestamp <= largestExactNumber)
        json.Int64(cell.timestamp);
    else
        writeString(json, std::to_string(cell.timestamp));
    writeMember(json, "value", cell.value);
    json.EndObject();
}

/// Numbers stay text, so that none is rounded. `root` is set only on success.
rapidjson::ParseResult parse(std::string_view line, Json &root) {
    rapidjson::MemoryStream stream(line.data(), line.size());
    TreeBuilder builder;
    const rapidjson::ParseResult result =
        rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, builder);
    if (!result.IsError())
        root = std::move(builder.open.at(0).children.at(0));
    return result;
}

const Json *find(const Json &object, const char *name) {
    const auto found = std::ranges::find(object.children, name, &Json::name);
    return object.kind == Json::Object && found != object.children.end() ? &*found : nullptr;
}

const Json &member(const Json &object, const char *name, std::optional<Json::Kind> kind = {}) {
    const Json *found = find(object, name);
    if (!found || (kind && found->kind != kind))
        throw Error(Code::InvalidArgument, "Its \"%1\" is missing, or is not as an export writes it.", name);
    return *found;
}

Bytes bytesOf(const Json &value) {
    if (value.kind == Json::String)
        return value.text;
    return encodeValue(member(value, "hex", Json::String).text, ValueType::Hex);
}

std::int64_t numberOf(const Json &object, const char *name) {
    const std::string_view text = member(object, name, Json::String).text;
    const std::int64_t number = parseNumber<std::int64_t>(text).value_or(-1);
    if (number < 0 || number == latestTimestamp) {
        throw Error(Code::InvalidArgument, "Its \"%1\" must be a whole number from 0 up, not '%2'.", name,
                    excerpt(text));
    }
    return number;
}

Properties readProperties(const Json &object, const char *name) {
    Properties properties;
    for (const auto &entry : member(object, name, Json::Object).children)
        properties[unescapeBytes(entry.name)] = bytesOf(entry);
    return properties;
}

void readSettings(const Json &object, Settings &settings) {
    settings.attributes = readProperties(object, "attributes");
    settings.configuration = readProperties(object, "configuration");
}

Cell readCell(const Json &cell) {
    const Column column = Column::parse(bytesOf(member(cell, "column")));
    if (!column.qualifier) {
        throw Error(Code::InvalidArgument, "The column '%1' is not of the form family:qualifier.",
                    excerpt(column.family));
    }
    return {column.family, *column.qualifier, numberOf(cell, "timestamp"), CellType::Put,
            bytesOf(member(cell, "value"))};
}

} // namespace

void appendDumpHeader(std::string &out, const DumpHeader &header) {
    Appender stream{out};
    JsonWriter json(stream);
    json.StartObject();
    writeMember(json, "regionlens", "rows");
    json.Key("version");
    json.Int(dumpVersion);
    writeMember(json, "table", header.table.name.toString());
    writeSettings(json, header.table);
    json.Key("families");
    json.StartArray();
    for (const FamilyDescriptor &family : header.table.families) {
        json.StartObject();
        writeMember(json, "name", family.name);
        writeSettings(json, family);
        json.EndObject();
    }
    json.EndArray();
    json.Key("splits");
    json.StartArray();
    for (const Bytes &split : header.splits)
        writeBytes(json, split);
    json.EndArray();
    json.EndObject();
    out += '\n';
}

void appendDumpRow(std::string &out, const Row &row) {
    Appender stream{out};
    for (auto cell = row.cells.begin(); cell != row.cells.end();) {
        const std::size_t full = out.size() + fullLineBytes;
        JsonWriter json(stream);
        json.StartObject();
        writeMember(json, "row", row.key);
        json.Key("cells");
        json.StartArray();
        do {
            writeCell(json, *cell++);
        } while (cell != row.cells.end() && out.size() < full);
        json.EndArray();
        json.EndObject();
        out += '\n';
    }
}

std::optional<DumpHeader> readDumpHeader(std::string_view line) {
    Json root;
    parse(line, root);
    const Json *mark = find(root, "regionlens");
    if (!mark || mark->text != "rows")
        return std::nullopt;
    if (numberOf(root, "version") > dumpVersion)
        throw Error(Code::NewerFormat, "The file was exported by a later release of RegionLens.");
    DumpHeader header{TableDescriptor(TableName::parse(bytesOf(member(root, "table"))))};
    readSettings(root, header.table);
    for (const Json &family : member(root, "families", Json::Array).children)
        readSettings(family, header.table.families.emplace_back(bytesOf(member(family, "name"))));
    for (const Json &split : member(root, "splits", Json::Array).children)
        header.splits.push_back(bytesOf(split));
    return header;
}

bool isDumpRow(std::string_view line) {
    try {
        readDumpRow(line);
        return true;
    } catch (const Error &) {
        return false;
    }
}

Row readDumpRow(std::string_view line) {
    Json root;
    if (const rapidjson::ParseResult result = parse(line, root); result.IsError()) {
        throw Error(Code::InvalidArgument, "It is not JSON at character %1: %2", result.Offset() + 1,
                    jsonFault(result.Code()));
    }
    Row row{bytesOf(member(root, "row"))};
    for (const Json &cell : member(root, "cells", Json::Array).children)
        row.cells.push_back(readCell(cell));
    if (row.cells.empty())
        throw Error(Code::InvalidArgument, "Its \"cells\" are empty, and a row needs at least one.");
    return row;
}

} // namespace rl
