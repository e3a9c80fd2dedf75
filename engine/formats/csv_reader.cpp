#include "engine/formats/csv_reader.h"

#include "engine/model/bytes.h"
#include "engine/model/strings.h"

#include <csv.h>

#include <algorithm>

namespace rl {
namespace {

constexpr unsigned char neverInUtf8 = 0xFF;

bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

} // namespace

Separator Separator::parse(std::string_view text) {
    const Bytes bytes = text == "\\t" || text == "tab" ? "\t" : unescapeBytes(text);
    const bool spaced = bytes.size() == 2 && bytes[1] == ' ';
    if ((bytes.size() != 1 && !spaced) || (bytes[0] & 0x80) || bytes[0] == '"' || isLineEnd(bytes[0])) {
        throw Error(Code::InvalidArgument,
                    "'%1' cannot be a separator (--separator). Give one ASCII character other than a quote, or \\t "
                    "for a tab.",
                    displayBytes(bytes));
    }
    return {bytes[0], spaced};
}

std::string Separator::spelling() const {
    return *this == Separator{'\t'} ? "tab" : escapeBytes({&character, 1}) + (spaced ? " " : "");
}

std::string_view trimmed(std::string_view text) {
    return trimmed(text, " \t");
}

bool SourceRecord::isBlank() const {
    return !fault && std::ranges::all_of(fields, [](const std::string &field) { return trimmed(field).empty(); });
}

CsvReader::CsvReader(LineReader &lines, Separator separator, bool quotes, bool nulls)
    : m_lines(lines), m_separator(separator), m_quotes(quotes), m_options(CSV_STRICT | (nulls ? CSV_EMPTY_IS_NULL : 0)),
      m_parser(std::make_unique<csv_parser>()) {
    restart();
}

CsvReader::~CsvReader() {
    csv_free(m_parser.get());
}

void CsvReader::restart() {
    csv_parser *parser = m_parser.get();
    csv_free(parser);
    csv_init(parser, m_options);
    csv_set_delim(parser, m_separator.character);
    csv_set_quote(parser, m_quotes ? '"' : neverInUtf8);
    csv_set_space_func(parser, [](unsigned char) { return 0; });
    csv_set_blk_size(parser, 64 << 10);
}

bool CsvReader::next(SourceRecord &record, const Call &call) {
    std::string_view line = m_lines.next(call);
    if (line.empty())
        return false;
    m_record = &record;
    record.line = m_lines.line();
    record.kinds.clear();
    record.fault.reset();
    m_fields = 0;
    m_complete = isLineEnd(line[0]) || splitUnquoted(line);
    for (std::size_t bytes = line.size(); !m_complete; bytes += line.size()) {
        if (line.empty() || (bytes > maxRecordBytes && m_lines.line() > record.line) || !feedLine(line))
            reportBrokenQuotes();
        else if (!m_complete)
            line = m_lines.next(call);
    }
    record.fields.resize(std::min(m_fields, maxFields));
    if (m_fields > maxFields)
        record.fault = Text("It has %1 fields; the limit is %2.", m_fields, maxFields);
    record.lastLine = m_lines.line();
    return true;
}

/// Most lines have no quote. Cutting those at their separators is several times as fast as parsing them.
bool CsvReader::splitUnquoted(std::string_view line) {
    if (m_separator.spaced || (m_quotes && line.find('"') != std::string_view::npos))
        return false;
    while (isLineEnd(line.back()))
        line.remove_suffix(1);
    for (std::size_t start = 0, end = 0; start <= line.size(); start = end + 1) {
        end = std::min(line.find(m_separator.character, start), line.size());
        addField(end > start ? &line[start] : nullptr, end - start);
    }
    return true;
}

bool CsvReader::feedLine(std::string_view line) {
    const bool hasEnd = isLineEnd(line.back());
    while (m_separator.spaced) {
        const std::size_t at = line.find(m_separator.character);
        if (at == std::string_view::npos)
            break;
        if (!feed(line.substr(0, at + 1)))
            return false;
        line.remove_prefix(at + 1);
        if (!m_parser->quoted && line.starts_with(' '))
            line.remove_prefix(1);
    }
    return feed(line) && (hasEnd || feed("\n"));
}

bool CsvReader::feed(std::string_view text) {
    const auto onField = [](void *data, std::size_t size, void *self) {
        static_cast<CsvReader *>(self)->addField(static_cast<const char *>(data), size);
    };
    const auto onEnd = [](int, void *self) { static_cast<CsvReader *>(self)->m_complete = true; };
    csv_parser *parser = m_parser.get();
    for (;;) {
        text.remove_prefix(csv_parse(parser, text.data(), text.size(), onField, onEnd, this));
        if (text.empty())
            return true;
        if (csv_error(parser) != CSV_EPARSE)
            throw std::bad_alloc();
        if (parser->quoted)
            return false;
        // A quote in an unquoted field, as in 5" disk. Only this byte is read leniently: a lenient parser would also
        // run on past a badly closed field, and swallow the records after it.
        csv_set_opts(parser, 0);
        text.remove_prefix(csv_parse(parser, text.data(), 1, onField, onEnd, this));
        csv_set_opts(parser, m_options);
    }
}

void CsvReader::addField(const char *data, std::size_t size) {
    if (++m_fields > maxFields)
        return;
    if (m_record->fields.size() < m_fields)
        m_record->fields.emplace_back();
    m_record->assign(m_fields - 1, {data, size});
    if (m_options & CSV_EMPTY_IS_NULL)
        m_record->kinds.push_back(data ? FieldKind::Text : FieldKind::Null);
}

void CsvReader::reportBrokenQuotes() {
    if (m_lines.line() > m_record->line) {
        throw Error(Code::InvalidArgument,
                    "%1, line %2: The quote that opens field %3 is not properly closed by line %4. Close it, or read "
                    "quotes as text (--no-quotes).",
                    m_lines.path(), m_record->line, m_fields + 1, m_lines.line());
    }
    m_record->fault = Text("The quote that opens field %1 is not closed at the field's end. Double the quotes within "
                           "it, or read quotes as text (--no-quotes).",
                           m_fields + 1);
    m_complete = true;
    restart();
}

} // namespace rl
