#pragma once

#include "engine/keys/calendar.h"
#include "engine/keys/recipe.h"

#include <functional>

// The bytes of single parts, for the recipe, the planner and the export.
namespace rl::keys {

/// The checks of Design::validate() that concern fields and key.
void validateRecipe(const Design &design);

/// The digits or bytes that the part's highest bucket needs.
int neededBucketWidth(const KeyPart &part);

/// An Input, bound to its design.
struct InputCodec : Input {
    std::optional<std::size_t> index; ///< Of its field.
    FieldType type = FieldType::Text;
    Timestamp shift = 0; ///< From UTC to the design's zone.
    std::optional<TimePattern> pattern;

    InputCodec(const Input &input, const Design &design);

    bool isCut() const { return start != 0 || length != 0; }
    /// It is a whole number, not a formatted time or a piece of text.
    bool isNumber() const { return isNumeric(type) && !pattern && !isCut(); }
    std::int64_t number(const Value &value) const {
        return divisor == 1 ? value.number : floorDivide(value.number, divisor);
    }
    /// The numbers or times around this one that are sure to give the same bytes.
    Period sameAs(std::int64_t value) const;

    /// Throws Error: InvalidArgument for a value that does not fit.
    void append(const Value &value, Bytes &out) const;
};

/// A valid KeyPart, bound to its design. Its `width` is settled.
class PartCodec {
public:
    PartCodec(const KeyPart &keyPart, const Design &design);

    KeyPart part;
    std::vector<InputCodec> inputs;
    std::size_t shortest = 0;
    std::size_t longest = 0;

    bool isPadded() const {
        return (part.kind == KeyPart::Kind::Text || part.kind == KeyPart::Kind::Reversed) && part.width > 0;
    }
    /// It shows all of its field, or a time or number to some precision.
    bool showsField() const { return part.showsInput() && !inputs[0].isCut(); }

    /// Phoenix's salt leaves a byte for the caller to fill in. Both throw Error: InvalidArgument.
    void append(const Record &record, std::uint64_t serial, Bytes &key) const;
    /// For a part that shows its input.
    void appendValue(const Value &value, Bytes &key) const;
    /// For Integer, ReversedTime and the Text of a number: an input that is divided already.
    void appendNumber(std::int64_t number, Bytes &key) const;
    /// Every bucket's bytes, sorted.
    const std::vector<Bytes> &labels() const { return m_sortedLabels; }

    /// Whether it could have made these bytes.
    bool fits(BytesView bytes) const;
    /// The following take bytes that fit. The input's text: the right way round, with no padding.
    Bytes content(BytesView bytes) const;
    /// For a part whose input is a number: that number, still divided.
    std::optional<std::int64_t> numberIn(BytesView bytes) const;
    std::string display(BytesView bytes) const;

private:
    void padAndTurn(std::size_t start, Bytes &key) const;
    void appendHash(const Record &record, Bytes &key) const;

    std::vector<Bytes> m_labels; ///< From the lowest remainder up.
    std::vector<Bytes> m_sortedLabels;
    std::int32_t m_lowestRemainder = 0;
};

/// Cuts a key into parts that fit, and that `accept` agrees to if it is given. Earlier parts are as short as possible.
std::optional<std::vector<Span>> cutKey(const std::vector<PartCodec> &codecs, BytesView key,
                                        const std::function<bool(std::size_t part, BytesView bytes)> &accept = {});

/// The finest unit down to which the key's formats show that time, from its year on.
std::optional<Unit> shownUnit(const std::vector<PartCodec> &codecs, std::size_t field);

/// The values that the field can have in a key that is cut so. Open when the key does not show it.
Bounds shownBounds(const std::vector<PartCodec> &codecs, std::size_t field, BytesView key,
                   const std::vector<Span> &spans);

} // namespace rl::keys
