#include "engine/model/descriptors.h"
#include "engine/model/strings.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

namespace rl {
namespace {

/// A name becomes a folder on the cluster.
constexpr std::size_t maxNameBytes = 255;

/// HBase takes the letters and digits of any script, but none beyond U+FFFF, as it tests UTF-16 units one by one.
bool isName(std::string_view text, std::string_view punctuation) {
    const auto *data = reinterpret_cast<const std::uint8_t *>(text.data());
    for (std::size_t at = 0; at < text.size();) {
        UChar32 c = 0;
        U8_NEXT(data, at, text.size(), c);
        if (c < 0 || c > 0xFFFF)
            return false;
        const bool listed = c < 0x80 && punctuation.find(static_cast<char>(c)) != std::string_view::npos;
        if (!u_isUAlphabetic(c) && !u_isdigit(c) && !listed)
            return false;
    }
    return !text.empty() && text.size() <= maxNameBytes;
}

void validateName(const TableName &table) {
    validateNamespaceName(table.space);
    if (!isName(table.name, "_-.") || table.name[0] == '.' || table.name[0] == '-') {
        throw Error(Code::InvalidArgument,
                    "'%1' cannot be a table's name. Use letters, digits and '_', and after the first character "
                    "also '-' and '.', up to 255 bytes.",
                    displayBytes(table.name));
    }
}

} // namespace

TableName TableName::parse(std::string_view text) {
    TableName table;
    const auto colon = text.find(':');
    if (colon != std::string_view::npos && colon > 0)
        table.space = text.substr(0, colon);
    table.name = text.substr(colon + 1);
    validateName(table);
    return table;
}

void validateNamespaceName(std::string_view name) {
    if (!isName(name, "_")) {
        throw Error(Code::InvalidArgument,
                    "'%1' cannot be a namespace's name. Use letters, digits and '_', up to 255 bytes.",
                    displayBytes(name));
    }
}

void validateFamilyName(BytesView name) {
    const bool badByte = std::ranges::any_of(name, [](char c) {
        const auto byte = static_cast<unsigned char>(c);
        return byte < ' ' || byte == 0x7F || c == ':' || c == '/' || c == '\\';
    });
    if (name.empty() || name.size() > 127 || name[0] == '.' || badByte || name == "recovered.edits") {
        throw Error(Code::InvalidArgument,
                    "'%1' cannot be a family's name. It needs 1 to 127 bytes, no '.' at the start, and no colon, "
                    "slash, backslash or control character.",
                    displayBytes(name));
    }
}

std::string Settings::get(std::string_view keyword) const {
    if (const auto stored = attributes.find(keyword); stored != attributes.end())
        return stored->second;
    const Option *option = findOption(options(), keyword);
    return std::string(option ? option->defaultValue : "");
}

std::int64_t Settings::number(std::string_view keyword) const {
    const std::string text = get(keyword);
    std::int64_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

bool Settings::flag(std::string_view keyword) const {
    return equalsIgnoringCase(get(keyword), "true");
}

void Settings::set(std::string_view keyword, std::string_view value) {
    if (const Option *option = findOption(options(), keyword)) {
        attributes.insert_or_assign(std::string(keyword), option->normalize(value));
        return;
    }
    std::vector<std::string> keywords;
    for (const Option &option : options())
        keywords.emplace_back(option.keyword);
    if (const auto nearest = nearestWord(keyword, keywords))
        throw Error(Code::InvalidArgument, "There is no option %1. Did you mean %2?", displayBytes(keyword), *nearest);
    throw Error(Code::InvalidArgument, "There is no option %1.", displayBytes(keyword));
}

FamilyDescriptor FamilyDescriptor::with(std::string_view keyword, std::string_view value) const {
    FamilyDescriptor changed = *this;
    changed.set(keyword, value);
    return changed;
}

void FamilyDescriptor::validate() const {
    validateFamilyName(name);
    if (number("MIN_VERSIONS") > number("VERSIONS")) {
        throw Error(Code::InvalidArgument, "In family %1, MIN_VERSIONS (%2) cannot be more than VERSIONS (%3).",
                    displayBytes(name), get("MIN_VERSIONS"), get("VERSIONS"));
    }
}

const FamilyDescriptor *TableDescriptor::family(BytesView familyName) const {
    const auto found = std::ranges::find(families, familyName, &FamilyDescriptor::name);
    return found == families.end() ? nullptr : &*found;
}

FamilyDescriptor *TableDescriptor::family(BytesView familyName) {
    return const_cast<FamilyDescriptor *>(std::as_const(*this).family(familyName));
}

void TableDescriptor::validate() const {
    validateName(name);
    if (families.empty())
        throw Error(Code::InvalidArgument, "Table %1 needs at least one column family.", name.toString());
    std::set<BytesView> seen;
    for (const FamilyDescriptor &each : families) {
        each.validate();
        if (!seen.insert(each.name).second)
            throw Error(Code::InvalidArgument, "Family %1 is named twice.", displayBytes(each.name));
    }
}

} // namespace rl
