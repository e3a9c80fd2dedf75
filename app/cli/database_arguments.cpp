#include "app/cli/database_arguments.h"

#include "engine/relational/source.h"

namespace rl::cli {

void DatabaseArguments::addTo(std::vector<Argument> &arguments) {
    arguments.push_back({"--source-table", "NAME", Text("Read this table of the database that FILE names"), &table});
    arguments.push_back({"--query", "SQL", Text("Read the rows of this query instead"), &query});
}

bool DatabaseArguments::apply(const std::string &file) const {
    return table || query || relational::Address::isUrl(file);
}

void DatabaseArguments::choose(const std::string &address, ImportOptions &options) const {
    relational::Extract extract{relational::Address::parse(address), {}, table.value_or(""), query.value_or("")};
    if (extract.table.empty() == extract.query.empty())
        throw Error(Code::InvalidArgument, "For a database, give either --source-table or --query.");
    if (options.csv != CsvOptions() || options.format || options.header || options.fillShort) {
        throw Error(Code::InvalidArgument,
                    "A database has no format, separator, encoding, header or lines. Leave out the options for those.");
    }
    if (options.columns)
        extract.widest = options.columns->size();
    else if (options.key || options.recipe)
        extract.widest = 0;
    options.origin = relational::originOf(std::move(extract));
    options.path = options.origin->label();
}

} // namespace rl::cli
