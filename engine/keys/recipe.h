#pragma once

#include "engine/keys/values.h"

#include <memory>

namespace rl::keys {

/// The bytes of a key that one part made.
struct Span {
    std::size_t start = 0;
    std::size_t size = 0;

    BytesView of(BytesView key) const { return key.substr(start, size); }
    bool operator==(const Span &) const = default;
};

struct BuiltKey {
    Bytes key;
    std::vector<Span> spans; ///< One for each part.
};

struct ParsedKey {
    std::vector<Span> spans;        ///< One for each part.
    std::vector<std::string> texts; ///< One for each part, to show: a number, a time, text the right way round.
    /// One for each field; nothing where the key does not show it. A time is cut to what its parts show.
    std::vector<std::optional<Value>> values;
};

class PartCodec;

/// Builds and parses a design's keys. It never changes, is cheap to copy, and any thread may use it.
class Recipe {
public:
    /// Throws Error: InvalidArgument for a bad field or part. Source, splits and queries do not matter.
    explicit Recipe(const Design &design);

    const Design &design() const;

    /// Replaces `key`. `serial` picks a random salt, so give each record another: its index, or its line.
    /// Throws Error: InvalidArgument for a value that does not fit its part, and for an empty or oversized key.
    void build(const Record &record, std::uint64_t serial, Bytes &key) const;
    BuiltKey explain(const Record &record, std::uint64_t serial) const;
    /// Whether build() reads that field.
    bool uses(std::size_t field) const;
    /// Whether parse() gives that field back with nothing lost.
    bool holds(std::size_t field) const;

    /// Nothing for a key of another shape. Hashes are not checked. Where a key can be read in two ways, earlier parts
    /// are taken as short as possible.
    std::optional<ParsedKey> parse(BytesView key) const;
    /// The key without the buckets, salts and hashes that lead it. Merging scans by this gives the order that the key
    /// would have without them.
    BytesView withoutSpread(BytesView key) const;

    /// Where each bucket's keys start, sorted, when a bucket or salt leads the key, perhaps behind literals.
    std::vector<Bytes> bucketPrefixes() const;
    /// For each region of these sorted splits, whether the recipe can make a key in it, whatever the values.
    std::vector<bool> reachable(const std::vector<Bytes> &splits) const;

    /// One for each part; see part_codec.h.
    const std::vector<PartCodec> &codecs() const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> m_compiled;
};

} // namespace rl::keys
