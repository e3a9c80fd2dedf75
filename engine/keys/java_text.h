#pragma once

#include "engine/model/bytes.h"

#include <set>

// Pieces of Java source. All that they give is ASCII, and no text passed in can become code.
namespace rl::keys::java {

/// An expression of the type String, for UTF-8.
std::string string(std::string_view text);
/// An expression of the type byte[].
std::string bytes(BytesView bytes);
/// To stand inside a comment.
std::string remark(std::string_view text);

/// "phoneOnADay" for "Phone on a day". Empty when the text starts no ASCII word.
std::string camelCase(std::string_view text);

/// Hands out identifiers that differ from each other, from Java's keywords and from what the helpers use.
class Names {
public:
    Names();
    bool isFree(const std::string &name) const { return !m_taken.contains(name); }
    /// `wanted`, or `fallback` if that is empty, with a number if need be.
    std::string take(const std::string &wanted, const std::string &fallback = {});

private:
    std::set<std::string> m_taken;
};

/// The private methods that this code calls, and those that they call.
std::string helpersFor(std::string_view code);
/// The import lines that this code needs.
std::string importsFor(std::string_view code);

} // namespace rl::keys::java
