#include "engine/net/waiting.h"
#include "engine/relational/drivers.h"

#include <charconv>
#include <sstream>

namespace rl::relational {

std::unique_ptr<Driver> Driver::connect(const Address &address, const std::string &password, const Call &call) {
    if (address.kind == Address::Kind::Sqlite)
        return openSqlite(address);
    return (address.kind == Address::Kind::MySql ? openMySql : openPostgreSql)(address, password, call);
}

Error Driver::notAQuery() {
    return {Code::InvalidArgument, "Give one query that returns rows, such as a SELECT. An import never changes the "
                                   "database."};
}

Driver::Rows Driver::all(const std::string &sql, const Call &call) {
    Rows rows;
    start(sql, call);
    for (SourceRecord record; next(record, call);)
        rows.push_back(record.fields);
    return rows;
}

std::vector<std::string> Driver::list(const std::string &sql, const Call &call) {
    std::vector<std::string> values;
    for (const auto &row : all(sql, call))
        values.push_back(row.at(0));
    return values;
}

std::optional<std::int64_t> Driver::countIn(std::string_view text) {
    std::int64_t count = -1;
    std::from_chars(text.data(), text.data() + text.size(), count);
    return count < 0 ? std::nullopt : std::optional(count);
}

void logIn(const Address &address, std::function<void()> work, const Call &call) {
    if (!runAbandonable(std::move(work), within(call, logInLimit)))
        throw Error(Code::Timeout, "The database %1 did not answer in time.", address.label());
}

void cancelOnServer(std::function<void()> work) {
    runAbandonable(std::move(work), within({}, std::chrono::seconds(2)));
}

std::string tidied(std::string_view message) {
    std::istringstream words{std::string(message)};
    std::string line;
    for (std::string word; words >> word;)
        line += (line.empty() ? "" : " ") + displayBytes(word);
    return line.ends_with('.') || line.ends_with('?') ? line : line + '.';
}

SocketBreaker::SocketBreaker(int socket) {
    try {
        m_socket = platform::duplicate(socket);
    } catch (const std::system_error &) {
        throw Error(Code::Io, "Too many files are open.");
    }
}

} // namespace rl::relational
