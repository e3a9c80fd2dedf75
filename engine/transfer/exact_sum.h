#pragma once

#include "engine/model/value_codec.h"

#include <cstdint>
#include <map>

namespace rl {

/// Adds numbers digit by digit, so nothing overflows or is rounded. A float counts as the decimal that is shown for it.
class ExactSum {
public:
    static constexpr std::size_t maxValueBytes = 256;

    /// A type that is no number's reads text such as "13" or " -0.50". False, with nothing added, for a value that is
    /// no such number, is longer than maxValueBytes, or has an exponent beyond 1,000.
    bool add(BytesView value, ValueType type);
    std::int64_t count() const { return m_count; }
    /// With as many decimal places as the value that had the most.
    std::string text() const;

private:
    std::map<int, std::int64_t> m_digits; ///< By power of ten, before carrying.
    std::int64_t m_count = 0;
};

} // namespace rl
