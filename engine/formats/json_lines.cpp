#include "engine/formats/json_lines.h"

#include "engine/formats/json_fault.h"
#include "engine/model/numbers.h"
#include "engine/model/strings.h"
#include "engine/model/utf8.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <map>

namespace rl {
namespace {

/// What a column's values have been, as bits.
enum Seen : std::uint8_t { Strings = 1, Integers = 2, Decimals = 4, NotFinite = 8, Booleans = 16, Nested = 32 };

/// Files that were joined end to end each bring their byte order mark.
std::string_view bare(std::string_view line) {
    line.remove_prefix(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return trimmed(line, whiteSpace);
}

Seen kindOfNumber(std::string_view text) {
    if (parseNumber<std::int64_t>(text))
        return Integers;
    return text.find_first_of("NI") == std::string_view::npos ? Decimals : NotFinite;
}

} // namespace

/// Receives RapidJSON's events, whose names it must bear.
// NOLINTBEGIN(readability-identifier-naming)
class JsonLinesReader::Parser : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Parser> {
public:
    std::vector<std::string> names;
    std::vector<std::uint8_t> seen;

    std::size_t columnOf(std::string_view name) {
        // Most objects repeat the order of the first.
        if (m_column + 1 < names.size() && names[m_column + 1] == name)
            return m_column + 1;
        if (const auto found = m_columns.find(name); found != m_columns.end())
            return found->second;
        m_columns.emplace(name, names.size());
        names.emplace_back(name);
        seen.push_back(0);
        return names.size() - 1;
    }

    void parse(std::string_view line, SourceRecord &record) {
        const std::size_t known = names.size();
        record.fault.reset();
        record.fields.resize(known);
        record.kinds.assign(known, FieldKind::Null);
        for (std::size_t column = 0; column < known; ++column)
            record.assign(column, {});
        m_record = &record;
        m_stream = rapidjson::MemoryStream(line.data(), line.size());
        m_depth = 0;
        m_column = SIZE_MAX;
        // Python writes NaN and Infinity, which JSON lacks.
        const rapidjson::ParseResult result =
            m_reader.Parse<rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseNanAndInfFlag>(m_stream, *this);
        if (!record.fault && (result.IsError() || m_stream.Tell() < line.size())) {
            record.fault = Text("It is not valid JSON at byte %1: %2", (result ? m_stream.Tell() : result.Offset()) + 1,
                                jsonFault(result ? rapidjson::kParseErrorDocumentRootNotSingular : result.Code()));
        }
        if (!record.fault)
            return;
        for (; names.size() > known; names.pop_back())
            m_columns.erase(names.back());
        seen.resize(known);
        record.fields.resize(known);
        record.kinds.resize(known);
    }

    bool Null() {
        take({}, Seen{});
        if (m_depth == 1)
            m_record->kinds[m_column] = FieldKind::Null;
        return !m_record->fault;
    }
    bool Bool(bool value) { return take(value ? "true" : "false", Booleans); }
    bool RawNumber(const char *text, std::size_t size, bool) { return take({text, size}, kindOfNumber({text, size})); }
    bool String(const char *text, std::size_t size, bool) { return take({text, size}, Strings); }
    bool Key(const char *text, std::size_t size, bool) {
        if (m_depth > 1)
            return true;
        m_column = columnOf({text, size});
        m_record->fields.resize(names.size());
        m_record->kinds.resize(names.size(), FieldKind::Null);
        return names.size() <= maxFields || fail(Text("With it, the file has more than %1 different keys.", maxFields));
    }
    bool StartObject() { return open(); }
    bool StartArray() { return m_depth == 0 ? take({}, Nested) : open(); }
    bool EndObject(std::size_t) { return close(); }
    bool EndArray(std::size_t) { return close(); }

private:
    bool fail(Text reason) {
        m_record->fault = std::move(reason);
        return false;
    }

    bool take(std::string_view text, Seen kind) {
        if (m_depth == 0)
            return fail(Text("It is not a JSON object."));
        if (m_depth == 1) {
            m_record->assign(m_column, text);
            m_record->kinds[m_column] = FieldKind::Text;
            seen[m_column] |= kind;
        }
        return true;
    }

    bool open() {
        if (++m_depth == 2)
            m_nested = m_stream.src_ - 1;
        return m_depth <= maxDepth || fail(Text("It is nested more than %1 deep.", maxDepth));
    }

    bool close() { return --m_depth != 1 || take({m_nested, m_stream.src_}, Nested); }

    rapidjson::Reader m_reader;
    rapidjson::MemoryStream m_stream{nullptr, 0};
    std::map<std::string, std::size_t, std::less<>> m_columns;
    SourceRecord *m_record = nullptr;
    std::size_t m_column = SIZE_MAX; ///< Of the latest key.
    int m_depth = 0;
    const char *m_nested = nullptr; ///< Where the value that is being passed over starts.
};
// NOLINTEND(readability-identifier-naming)

bool startsJson(std::string_view line) {
    line = bare(line);
    if (line == "[" || line == "{" || line.starts_with("[{\""))
        return true;
    return line.starts_with('{') && bare(line.substr(1)).starts_with('"') &&
           (line.ends_with('}') || line.ends_with("},")) && line.find("}\t") == std::string_view::npos;
}

JsonLinesReader::JsonLinesReader(LineReader &lines, const std::vector<std::string> &names)
    : m_lines(lines), m_parser(std::make_unique<Parser>()) {
    for (const std::string &name : names)
        m_parser->columnOf(name);
}

JsonLinesReader::~JsonLinesReader() = default;

bool JsonLinesReader::next(SourceRecord &record, const Call &call) {
    for (std::string_view line; !(line = m_lines.next(call)).empty();) {
        line = bare(line);
        line.remove_suffix(line.ends_with("},") ? 1 : 0);
        if (line.empty() || line == "[" || line == "]")
            continue;
        record.line = record.lastLine = m_lines.line();
        m_parser->parse(line, record);
        return true;
    }
    return false;
}

const std::vector<std::string> &JsonLinesReader::names() const {
    return m_parser->names;
}

std::vector<std::optional<ValueType>> JsonLinesReader::types() const {
    std::vector<std::optional<ValueType>> types;
    for (const std::uint8_t seen : m_parser->seen) {
        const bool numbers = seen != 0 && (seen & ~(Integers | Decimals | NotFinite)) == 0;
        types.push_back(seen == Integers   ? ValueType::Int64
                        : seen == Booleans ? ValueType::Boolean
                        : seen == Nested   ? ValueType::Json
                        : numbers          ? std::optional(seen & NotFinite ? ValueType::Double : ValueType::Decimal)
                                           : std::nullopt);
    }
    return types;
}

} // namespace rl
