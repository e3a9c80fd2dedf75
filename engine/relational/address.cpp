#include "engine/relational/address.h"

#include "engine/model/bytes.h"
#include "engine/model/error.h"
#include "engine/model/strings.h"
#include "engine/net/url.h"

#include <algorithm>

namespace rl::relational {
namespace {

constexpr auto none = std::string_view::npos;

/// Sqoop's users have their addresses in JDBC's spelling.
std::string_view withoutJdbc(std::string_view text) {
    return lowerAscii(text).starts_with("jdbc:") ? text.substr(5) : text;
}

/// The text is not cut at a slash first, because a password may hold one.
bool holdsPassword(std::string_view text) {
    const std::string lower = lowerAscii(percentDecoded(text));
    const auto slashes = text.find("://");
    const std::string_view rest = slashes == none ? "" : text.substr(slashes + 3);
    const auto at = rest.rfind('@');
    return (at != none && rest.find(':') < at) || lower.find("password=") != none || lower.find("pwd=") != none;
}

} // namespace

bool Address::isUrl(std::string_view text) {
    const std::string lower = lowerAscii(text);
    return lower.starts_with("jdbc:") || lower.starts_with("sqlite:") || !Url::schemeOf(text).empty();
}

Address Address::parse(std::string_view text) {
    if (holdsPassword(text)) {
        throw Error(Code::InvalidArgument,
                    "Take the password out of the address, where other programs and logs could see it. The window has "
                    "a field for it; on the command line, set PGPASSWORD or MYSQL_PWD. An @ that follows no password "
                    "is written %1.",
                    "%40");
    }
    Address address{.url = std::string(text), .database = std::string(text)};
    if (!isUrl(text))
        return address;
    text = withoutJdbc(text);
    if (lowerAscii(text).starts_with("sqlite:")) {
        address.database = text.substr(text.substr(7).starts_with("//") ? 9 : 7);
        return address;
    }

    const std::string scheme = Url::schemeOf(text);
    if (scheme == "postgresql" || scheme == "postgres")
        address.kind = Kind::PostgreSql;
    else if (scheme == "mysql" || scheme == "mariadb")
        address.kind = Kind::MySql;
    else
        throw Error(Code::InvalidArgument, "A database's address starts with postgresql://, mysql:// or sqlite:.");
    Url url = Url::parse(text);
    address.database = url.path.empty() ? "" : url.path.substr(1);
    if (!url.hosts.empty())
        address.server = Endpoint::parse(url.hosts, 0);
    address.options = std::move(url.parameters);
    const auto user = address.options.extract("user");
    address.user = user ? user.mapped() : url.user;
    return address;
}

std::string Address::label() const {
    if (kind == Kind::Sqlite)
        return displayBytes(database);
    const std::string host = server.host.empty() ? "localhost" : server.toString();
    return displayBytes(database.empty() ? host : host + '/' + database);
}

} // namespace rl::relational
