#pragma once

#include "engine/formats/source_record.h"
#include "engine/model/call.h"
#include "engine/model/strings.h"
#include "engine/model/value_codec.h"
#include "engine/relational/address.h"

#include <memory>

namespace rl::relational {

struct ResultColumn {
    std::string name;
    std::optional<ValueType> type; ///< One that holds each of its values exactly.
    bool rounded = false;          ///< A 32-bit float, which the server rounds to six digits unless it is widened.
};

/// A table or a view.
struct Relation {
    std::string schema;
    std::string name;
    bool needsSchema = false; ///< Its name alone would not find it.
    bool isView = false;
    std::optional<std::int64_t> estimatedRows;

    std::string shown() const { return needsSchema ? schema + '.' + name : name; }
};

/// One read-only session with a database, through its own client library. One thread at a time.
/// A stop is noticed while the server is silent too. After an Error it is of no further use.
class Driver {
public:
    using Rows = std::vector<std::vector<std::string>>;

    /// An empty password leaves it to the library, which reads the environment. Throws Error: Denied, Unreachable,
    /// Timeout, NotFound, Damaged, InvalidArgument, Stopped.
    static std::unique_ptr<Driver> connect(const Address &address, const std::string &password, const Call &call);
    /// Also ends a query that is still running on the server.
    virtual ~Driver() = default;

    /// The columns of one query, without running it. Throws Error: InvalidArgument for any other statement.
    virtual std::vector<ResultColumn> describe(const std::string &sql, const Call &call) = 0;
    /// Any earlier query has been read to its end.
    virtual void start(const std::string &sql, const Call &call) = 0;
    /// Fills the fields and their kinds. False at the end.
    virtual bool next(SourceRecord &record, const Call &call) = 0;

    /// The user's own, sorted.
    virtual std::vector<Relation> relations(const Call &call) = 0;
    /// The names of its columns, in the key's order.
    virtual std::vector<std::string> primaryKey(const Relation &relation, const Call &call) = 0;
    /// For a query that describe() has accepted, which reads all of `relation` if there is one.
    virtual std::optional<std::int64_t> estimate(const std::string &sql, const Relation *relation,
                                                 const Call &call) = 0;
    /// A condition that holds for one row in so many, by chance.
    virtual std::string oneIn(std::int64_t rows) const = 0;

    virtual std::string identifier(std::string_view name) const { return enclosed(name, '"'); }
    std::string identifier(const Relation &relation) const {
        return identifier(relation.schema) + '.' + identifier(relation.name);
    }

protected:
    static Error notAQuery();
    /// For a short answer. NULL is empty.
    Rows all(const std::string &sql, const Call &call);
    /// Its first column.
    std::vector<std::string> list(const std::string &sql, const Call &call);
    /// From the digits at the start; nothing without any.
    static std::optional<std::int64_t> countIn(std::string_view text);
};

} // namespace rl::relational
