#include "engine/transfer/import_options.h"

#include "engine/keys/design_file.h"
#include "engine/keys/recipe.h"
#include "engine/model/strings.h"
#include "engine/transfer/command_line.h"

#include <QDir>
#include <QFileInfo>

namespace rl {

TypeChoices TypeChoices::parse(std::string_view list) {
    TypeChoices choices;
    for (const std::string_view entry : commaSeparated(list)) {
        const std::size_t equals = entry.rfind('=');
        if (entry == "auto") {
            choices.automatic = true;
        } else if (equals != std::string_view::npos) {
            choices.named.emplace_back(unescapeBytes(trimmed(entry.substr(0, equals))),
                                       parseValueType(entry.substr(equals + 1)));
        } else {
            throw Error(Code::InvalidArgument, "'%1' is neither COLUMN=TYPE, such as age=int32, nor auto (--types).",
                        displayBytes(entry));
        }
    }
    return choices;
}

std::string TypeChoices::spelling() const {
    std::string list = automatic ? "auto" : "";
    for (const auto &[name, type] : named)
        list += (list.empty() ? "" : ",") + spellName(name) + '=' + typeKeyword(type);
    return list;
}

std::shared_ptr<const keys::Recipe> loadRecipe(const std::string &path) {
    keys::Design design = keys::loadDesign(path);
    if (std::string &data = design.source.path; !data.empty())
        data =
            QFileInfo(QString::fromStdString(path)).dir().absoluteFilePath(QString::fromStdString(data)).toStdString();
    return std::make_shared<keys::Recipe>(design);
}

std::string importCommandLine(const std::vector<std::string> &where, const ImportOptions &options) {
    std::vector<std::string> words{"import", options.table.toString()};
    const auto add = [&](bool wanted, const std::vector<std::string> &more) {
        if (wanted)
            words.insert(words.end(), more.begin(), more.end());
    };
    add(true, options.origin ? options.origin->arguments() : std::vector{options.path});
    add(options.format.has_value(), {"--format", options.format == FileFormat::Csv ? "csv" : "jsonl"});
    const CsvOptions &csv = options.csv;
    add(options.recipe && !options.designPath.empty(), {"--design", options.designPath});
    add(options.recipe && options.designPath.empty(), {"--attached-design"});
    add(options.columns.has_value(), {"--columns", spellMapping(options.columns.value_or(Mapping()))});
    add(options.header.has_value(), {options.header == true ? "--header" : "--no-header"});
    add(options.key.has_value(), {"--key", options.key.value_or("")});
    add(options.timestamp.has_value(), {"--timestamp", options.timestamp.value_or("")});
    add(options.family.has_value(), {"--family", displayBytes(options.family.value_or(""))});
    add(!options.types.spelling().empty(), {"--types", options.types.spelling()});
    const TimeSpelling &times = options.times;
    add(!times.zone.empty(), {"--time-zone", times.zone});
    add(times.dates != keys::DateOrder::Unknown,
        {"--dates", times.dates == keys::DateOrder::DayFirst ? "day-first" : "month-first"});
    add(times.milliseconds.has_value(), {"--time-unit", times.milliseconds == true ? "ms" : "auto"});
    add(csv.separator.has_value(), {"--separator", csv.separator.value_or(Separator()).spelling()});
    add(csv.encoding != CsvOptions().encoding, {"--encoding", csv.encoding});
    add(csv.skipLines.has_value(), {"--skip-lines", std::to_string(csv.skipLines.value_or(0))});
    add(!csv.quotes, {"--no-quotes"});
    add(options.fillShort, {"--fill"});
    add(options.skipEmpty, {"--skip-empty"});
    add(options.regions > 0, {"--regions", std::to_string(options.regions)});
    add(!options.checksKeys, {"--no-key-check"});
    add(options.bulk.has_value(), {"--bulk"});
    add(true, options.bulk.value_or(BulkDestination()).arguments());
    add(options.rate > 0, {"--rate", std::to_string(options.rate)});
    add(options.fromLine > 0, {"--from-line", std::to_string(options.fromLine)});
    return commandLine(where, words);
}

} // namespace rl
