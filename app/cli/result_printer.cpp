#include "app/cli/result_printer.h"

#include "engine/formats/csv_writer.h"
#include "engine/formats/terminal_text.h"
#include "engine/model/value_codec.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <set>
#include <utility>

namespace rl::cli {
namespace {

using phoenix::Value;

/// On one line, with nothing that a terminal would act on.
std::string shown(const std::string &text) {
    const bool plain = isPlainText(text) && text.find_first_of("\t\r\n") == std::string::npos;
    return plain ? text : decodeValue(text, ValueType::Text);
}

class TablePrinter final : public ResultPrinter {
    /// These set the widths of the columns.
    static constexpr std::size_t heldRows = 1000;
    static constexpr std::size_t widest = 200;
    using Line = std::vector<std::string>;

    void begin() override {
        m_widths.assign(m_columns.size(), 0);
        m_held.assign(1, {});
        for (const sql::ResultColumn &column : m_columns)
            m_held.front().push_back(shown(column.name));
    }

    void add(std::span<const Value> row) override {
        Line line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const auto *text = std::get_if<std::string>(&row[column]);
            line.push_back(text                           ? shown(*text)
                           : phoenix::isNull(row[column]) ? "NULL"
                                                          : m_columns[column].format(row[column]));
        }
        if (m_held.empty())
            return print(line);
        const bool isLong =
            std::ranges::any_of(line, [](const std::string &text) { return text.size() > 64 * widest; });
        m_held.push_back(std::move(line));
        if (m_held.size() > heldRows || isLong)
            release();
    }

    void end(bool complete) override {
        if (!complete && m_held.size() == 1)
            return;
        if (!m_held.empty())
            release();
        rule();
    }

    void release() {
        for (const Line &line : m_held) {
            for (std::size_t column = 0; column < line.size(); ++column)
                m_widths[column] = std::max(m_widths[column], std::min(terminalWidth(line[column]), widest));
        }
        for (std::size_t line = 0; line < m_held.size(); ++line) {
            if (line < 2)
                rule();
            print(m_held[line]);
        }
        m_held.clear();
    }

    void rule() {
        for (const std::size_t width : m_widths)
            m_out += '+' + std::string(width + 2, '-');
        m_out += "+\n";
    }

    void print(const Line &line) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            const std::string gap(m_widths[column] - std::min(m_widths[column], terminalWidth(line[column])), ' ');
            const bool number = m_columns[column].type.value_or(phoenix::Type()).isNumber();
            m_out += "| " + (number ? gap + line[column] : line[column] + gap) + ' ';
        }
        m_out += "|\n";
    }

    std::vector<Line> m_held;
    std::vector<std::size_t> m_widths;
};

class CsvPrinter final : public ResultPrinter {
    void begin() override {
        for (const sql::ResultColumn &column : m_columns)
            m_writer.addField(m_out, column.name);
        m_writer.endRecord(m_out);
    }

    void add(std::span<const Value> row) override {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (phoenix::isNull(row[column]))
                m_writer.addField(m_out, std::nullopt);
            else if (const auto *text = std::get_if<std::string>(&row[column]))
                m_writer.addField(m_out, *text);
            else
                m_writer.addField(m_out, m_columns[column].format(row[column]));
        }
        m_writer.endRecord(m_out);
    }

    void end(bool) override {}

    CsvWriter m_writer;
};

/// Qt's own objects would sort the columns, and round long numbers.
class JsonPrinter final : public ResultPrinter {
    static std::string quoted(const std::string &text) {
        const QJsonArray one{QString::fromStdString(isPlainText(text) ? text : escapeBytes(text))};
        return QJsonDocument(one).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
    }

    void begin() override {
        std::set<std::string> taken;
        m_keys.clear();
        for (const sql::ResultColumn &column : m_columns) {
            std::string name = column.name;
            for (int number = 2; !taken.insert(name).second; ++number)
                name = column.name + '_' + std::to_string(number);
            m_keys.push_back(quoted(name) + ':');
        }
        m_any = false;
    }

    std::string spell(const Value &value, const sql::ResultColumn &column) const {
        if (phoenix::isNull(value))
            return "null";
        if (const auto *text = std::get_if<std::string>(&value))
            return quoted(*text);
        const auto *real = std::get_if<double>(&value);
        const bool bare =
            real ? std::isfinite(*real)
                 : !std::holds_alternative<phoenix::Instant>(value) && !std::holds_alternative<phoenix::Binary>(value);
        return bare ? column.format(value) : quoted(column.format(value));
    }

    void add(std::span<const Value> row) override {
        m_out += std::exchange(m_any, true) ? ",{" : "[{";
        for (std::size_t column = 0; column < row.size(); ++column)
            m_out += (column > 0 ? "," : "") + m_keys[column] + spell(row[column], m_columns[column]);
        m_out += '}';
    }

    /// An array that is cut short stays open, so that no reader takes it for the whole.
    void end(bool complete) override {
        if (complete)
            m_out += m_any ? "]\n" : "[]\n";
        else if (m_any)
            m_out += '\n';
    }

    std::vector<std::string> m_keys;
    bool m_any = false;
};

} // namespace

std::unique_ptr<ResultPrinter> ResultPrinter::of(std::string_view format) {
    if (format == "table")
        return std::make_unique<TablePrinter>();
    if (format == "csv")
        return std::make_unique<CsvPrinter>();
    if (format == "json")
        return std::make_unique<JsonPrinter>();
    throw Error(Code::InvalidArgument, "The format “%1” is none of table, csv and json.", displayBytes(format));
}

sql::Listener ResultPrinter::listener() {
    constexpr std::size_t bufferBytes = 64 << 10;
    return {.columns =
                [this](const std::vector<sql::ResultColumn> &columns) {
                    m_columns = columns;
                    m_begun = true;
                    begin();
                },
            .row =
                [this](std::span<Value> row) {
                    add(row);
                    if (m_out.size() >= bufferBytes)
                        flush();
                },
            .progress = [this](const sql::Progress &) { flush(); }};
}

void ResultPrinter::finish(bool complete) {
    if (std::exchange(m_begun, false))
        end(complete);
    flush();
}

void ResultPrinter::flush() {
    if (!(std::cout << std::exchange(m_out, {}) << std::flush))
        throw Error(Code::Io, "Cannot write to standard output.");
}

} // namespace rl::cli
