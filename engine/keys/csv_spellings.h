#pragma once

#include <QString>

#include <algorithm>
#include <string_view>

// What the lab and an import must read alike in a CSV file, so that both build the same keys from it.
namespace rl::keys {

/// "Order ID", "order_id" and "orderId" are one name.
inline QString simplifiedName(std::string_view name) {
    QString text = QString::fromUtf8(name.data(), std::ssize(name)).toCaseFolded();
    return text.removeIf([](QChar character) { return character.isSpace() || character == '_' || character == '-'; });
}

/// Such as 1.38E+10, which a spreadsheet makes of a phone number or a long id.
inline bool isRoundedNumber(std::string_view text) {
    const auto isDigits = [](std::string_view part) {
        return !part.empty() && std::ranges::all_of(part, [](char digit) { return digit >= '0' && digit <= '9'; });
    };
    const std::size_t exponent = text.find("E+");
    if (exponent == std::string_view::npos || !isDigits(text.substr(0, 1)) || !isDigits(text.substr(exponent + 2)))
        return false;
    return exponent == 1 || ((text[1] == '.' || text[1] == ',') && isDigits(text.substr(2, exponent - 2)));
}

} // namespace rl::keys
