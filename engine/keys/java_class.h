#pragma once

#include "engine/keys/java_text.h"
#include "engine/keys/part_codec.h"

namespace rl::keys::java {

/// Puts the arguments in for %1 to %9.
template <std::size_t Size, typename... Arguments>
std::string fill(const char (&pattern)[Size], const Arguments &...arguments) {
    return Text(pattern, arguments...).english();
}

/// An exported class while it is being written. In its code, `r` is a Fields.
class ClassWriter {
public:
    explicit ClassWriter(const Design &given);

    /// The whole file. The records give test vectors, and the middle one the plans of the queries.
    std::string source(const std::string &className, const std::vector<Record> &records);

private:
    // In java_keys.cpp.
    std::string numberOf(const InputCodec &input) const;
    std::string textOf(const InputCodec &input);
    std::string bytesOf(const InputCodec &input);
    std::string hashOf(const PartCodec &codec);
    std::string labelOf(const PartCodec &codec, const std::string &number) const;
    std::string expressionOf(const PartCodec &codec);
    std::string keyMethods();
    std::string parseMethods() const;
    std::string parseField(std::size_t field) const;
    std::string rowMethods() const;
    std::string tableMethods() const;
    std::string vectors(const std::vector<Record> &records) const;

    // In java_queries.cpp.
    class RangesWriter;
    std::string queryMethods(const Query &query, const Record &example);

    /// The part's bytes for `r`.
    std::string callOf(std::size_t part) const;
    std::string typeOf(std::size_t field) const;

    const Recipe m_recipe;
    const Design &m_design;
    Names m_methods;
    Names m_variables;
    std::vector<std::string> m_fields; ///< Identifiers.
    std::vector<std::string> m_parts;
    std::vector<std::string> m_formats; ///< The patterns of FORMAT_1, FORMAT_2, ...
};

} // namespace rl::keys::java
