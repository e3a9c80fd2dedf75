#pragma once

#include "engine/keys/design.h"
#include "views/common/theme.h"

#include <algorithm>
#include <array>

namespace rl {

/// The colour of a design's field in the current theme. It can be read as text on the base colour.
inline QColor fieldColor(std::size_t field) {
    constexpr std::array<QRgb, 6> light{0x0b7c8a, 0xc2410c, 0x2563eb, 0xbe2476, 0x4d7c0f, 0x8a6100};
    constexpr std::array<QRgb, 6> dark{0x4cc9d6, 0xffa066, 0x79abff, 0xf78cc0, 0x9fd05a, 0xe3c25b};
    return (Theme::colors().dark ? dark : light).at(field % light.size());
}

/// That of the field that the part shows, so a part keeps it when it moves. Literals are dim; hashes, salts and buckets
/// are violet.
inline QColor partColor(const keys::Design &design, const keys::KeyPart &part) {
    if (part.kind == keys::KeyPart::Kind::Literal)
        return Theme::colors().dim;
    if (!part.showsInput() || part.inputs.empty())
        return Theme::colors().dark ? QRgb{0xb794ff} : QRgb{0x7c45d6};
    const auto field = std::ranges::find(design.fields, part.inputs.front().field, &keys::Field::name);
    return fieldColor(static_cast<std::size_t>(field - design.fields.begin()));
}

} // namespace rl
