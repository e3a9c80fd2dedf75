#include "views/keylab/part_editor.h"

#include "views/common/elided_label.h"
#include "views/common/widgets.h"
#include "views/keylab/part_row.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

#include <bit>

namespace rl::keylab {
namespace {

using keys::Design;
using keys::FieldType;
using keys::Input;
using keys::KeyPart;
using Kind = KeyPart::Kind;

constexpr int longestPart = 1000;
constexpr int narrow = 76;

bool suits(Kind kind, FieldType type) {
    if (kind == Kind::Time)
        return type == FieldType::Time;
    return (kind != Kind::Integer && kind != Kind::ReversedTime) || keys::isNumeric(type);
}

bool hashes(Kind kind) {
    return kind == Kind::Hash || kind == Kind::Bucket;
}

std::optional<FieldType> typeOf(const Design &design, const Input &input) {
    const auto field = design.fieldIndex(input.field);
    return field ? std::optional(design.fields[*field].type) : std::nullopt;
}

/// Keeps the field and the number of buckets, where the new kind has a use for them.
void changeKind(const Design &design, KeyPart &part, Kind kind) {
    std::vector<keys::Field> fields = design.fields;
    if (const auto own = part.inputs.empty() ? std::nullopt : design.fieldIndex(part.inputs[0].field);
        own && suits(kind, fields[*own].type))
        fields = {design.fields[*own]};
    KeyPart next = KeyPart::usual(kind, fields);
    if (hashes(kind) && hashes(part.kind))
        next.inputs = part.inputs;
    if (next.isBucket() && part.isBucket())
        next.buckets = kind == Kind::PhoenixSalt ? std::min(part.buckets, 256) : part.buckets;
    part = std::move(next);
}

QStringList byteCounts() {
    return {PartEditor::tr("1 byte"), PartEditor::tr("2 bytes"), PartEditor::tr("4 bytes"), PartEditor::tr("8 bytes")};
}

} // namespace

PartEditor::PartEditor(Document *document, PartRow *row) : Form(document), m_row(row) {
    setObjectName("partEditor");
    connect(row, &PartRow::openedChanged, this, &PartEditor::sync);
}

QString PartEditor::shape() const {
    const int index = m_row->opened();
    if (index < 0 || index >= std::ssize(design().key))
        return {};
    const KeyPart &part = design().key[index];
    QStringList facts{fieldNames(design())};
    for (const int fact : {index, static_cast<int>(design().key.size()), static_cast<int>(part.kind),
                           static_cast<int>(part.hash), int{part.binary}})
        facts << QString::number(fact);
    for (const keys::Field &field : design().fields)
        facts << QString::number(static_cast<int>(field.type));
    for (const Input &input : part.inputs)
        facts << QString::fromStdString(input.field) << QString::number(input.format.empty() ? input.bytes : -1);
    return facts.join('\n');
}

void PartEditor::build(QVBoxLayout *lines) {
    if (shape().isEmpty())
        return;
    const Ref<KeyPart> part = at(in(&Design::key), static_cast<std::size_t>(m_row->opened()));
    addTitle(lines, part);
    QHBoxLayout *row = addRow(lines);
    if (read(part).showsInput() && !read(part).inputs.empty())
        addInput(row, part, 0);
    addSettings(row, part);
    if (!hashes(read(part).kind))
        return;
    for (std::size_t index = 0; index < read(part).inputs.size(); ++index)
        addInput(row = addRow(lines), part, index);
    put(row, link("addInput", tr("Add input"), [part](Design &edited) {
            std::vector<Input> &inputs = part(edited).inputs;
            const auto unused = std::ranges::find_if(edited.fields, [&](const keys::Field &field) {
                return std::ranges::count(inputs, field.name, &Input::field) == 0;
            });
            inputs.push_back(unused == edited.fields.end() ? Input{.literal = "_"} : Input{.field = unused->name});
        }));
}

void PartEditor::addTitle(QVBoxLayout *lines, const Ref<KeyPart> &part) {
    const int index = m_row->opened();
    auto *row = new QHBoxLayout;
    lines->addLayout(row);
    row->setSpacing(grid::tiny);
    row->addWidget(choice(
        "partKind", tr("Kind of part"), partKindNames(), [this, part] { return static_cast<int>(read(part).kind); },
        [part](Design &edited, int kind) { changeKind(edited, part(edited), static_cast<Kind>(kind)); }));
    row->addSpacing(grid::gap);
    row->addWidget(new ElidedLabel(partKindHint(read(part).kind), Tone::Dim, 12), 1);
    const auto offer = [&](QAbstractButton *tool, bool enabled, std::function<void()> act) {
        row->addWidget(tool);
        tool->setEnabled(enabled);
        connect(tool, &QAbstractButton::clicked, this, std::move(act));
    };
    offer(iconButton("movePartLeft", "chevron-left", tr("Move the part left")), index > 0,
          [this, index] { m_row->movePart(index, index - 1); });
    offer(iconButton("movePartRight", "chevron-right", tr("Move the part right")), index + 1 < std::ssize(design().key),
          [this, index] { m_row->movePart(index, index + 1); });
    offer(iconButton("removePart", "trash", tr("Remove the part")), true, [this, index] { m_row->removePart(index); });
    offer(button("closePart", tr("Done")), true, [this, index] {
        m_row->focusOn(index);
        m_row->open(-1);
    });
}

void PartEditor::addSettings(QHBoxLayout *row, const Ref<KeyPart> &part) {
    const auto add = [row](QWidget *control, int width = 0) { put(row, labelled(control, width)); };
    const auto writtenAs = [&](const QString &text, const QString &binary) {
        add(choice(
            "partWritten", tr("Written as"), {text, binary}, [this, part] { return int{read(part).binary}; },
            [part](Design &edited, int index) {
                // A width in digits means nothing in bytes.
                KeyPart &changed = part(edited);
                changed.binary = index == 1;
                changed.width = changed.isBucket()           ? 0
                                : changed.kind != Kind::Hash ? changed.width
                                : changed.binary             ? (changed.width + 1) / 2
                                                             : changed.width * 2;
            }));
    };
    const auto width = [&](const QString &label, const QString &zero) {
        add(spin("partWidth", label, in(part, &KeyPart::width), 0, longestPart, zero), narrow);
    };
    const KeyPart &now = read(part);
    switch (now.kind) {
    case Kind::Literal:
        add(bytes("partLiteral", tr("Text, with \\xNN for other bytes"), in(part, &KeyPart::literal)), 260);
        break;
    case Kind::Text:
    case Kind::Reversed: {
        width(tr("Pad to"), tr("No"));
        QLineEdit *pad = entry(
            "partPad", tr("With"), [this, part] { return formatBytes(Bytes(1, read(part).pad)); },
            [part](Design &edited, const QString &typed) {
                const Bytes byte = parseBytes(typed);
                if (byte.size() != 1)
                    throw Error(Code::InvalidArgument, "Give one byte, such as 0 or \\x00.");
                part(edited).pad = byte[0];
            });
        pad->setFont(Theme::monoFont());
        QComboBox *side = choice("partPadSide", tr("On the"), {tr("Left"), tr("Right")}, in(part, &KeyPart::padRight));
        add(pad, 52);
        add(side, narrow);
        follow([this, part, pad, side] {
            pad->setEnabled(read(part).width > 0);
            side->setEnabled(read(part).width > 0);
        });
        break;
    }
    case Kind::Integer:
        add(choice(
            "partBytes", tr("Size"), byteCounts(),
            [this, part] { return std::countr_zero(static_cast<unsigned>(read(part).width)); },
            [part](Design &edited, int index) { part(edited).width = 1 << index; }));
        break;
    case Kind::Time:
        break;
    case Kind::ReversedTime:
        writtenAs(tr("19 digits"), tr("8 bytes"));
        break;
    case Kind::Hash:
        addHash(row, part);
        writtenAs(tr("Hex digits"), tr("Bytes"));
        width(tr("Keep"), tr("All"));
        break;
    case Kind::PhoenixSalt:
        add(spin("partBuckets", tr("Buckets"), in(part, &KeyPart::buckets), 1, 256), narrow);
        break;
    case Kind::Bucket:
        addHash(row, part);
        add(choice("partRemainder", tr("Remainder"),
                   {tr("abs(h % n)"), tr("(h & MAX) % n"), tr("floorMod(h, n)"), tr("h % n (a bug)")},
                   in(part, &KeyPart::remainder)),
            128);
        [[fallthrough]];
    case Kind::RandomSalt:
        add(spin("partBuckets", tr("Buckets"), in(part, &KeyPart::buckets), 1, keys::maxBuckets), narrow);
        add(spin("partFirst", tr("First"), in(part, &KeyPart::first), 0, 1'000'000), 60);
        writtenAs(tr("Digits"), tr("Bytes"));
        width(tr("Width"), tr("Auto"));
    }
}

void PartEditor::addHash(QHBoxLayout *row, const Ref<KeyPart> &part) {
    put(row, labelled(choice("partHash", tr("Hash"), {"String.hashCode", "Bytes.hashCode", "MD5", "Murmur", "Murmur3"},
                             in(part, &KeyPart::hash)),
                      read(part).hash >= keys::HashKind::Murmur ? 96 : 0));
    if (read(part).hash >= keys::HashKind::Murmur) {
        constexpr auto limits = std::numeric_limits<int>();
        put(row, labelled(spin("partSeed", tr("Seed"), in(part, &KeyPart::seed), limits.min(), limits.max()), narrow));
    }
}

void PartEditor::addInput(QHBoxLayout *row, const Ref<KeyPart> &part, std::size_t index) {
    const Kind kind = read(part).kind;
    const Ref<Input> input = at(in(part, &KeyPart::inputs), index);
    const QString suffix = QString::number(index);
    // A hash has a row for each input, with no room for a label above each control.
    const auto add = [row, kind](QWidget *control, int width) {
        if (!hashes(kind))
            return put(row, labelled(control, width));
        control->setFixedWidth(width);
        control->setToolTip(plainToolTip(control->accessibleName()));
        put(row, control);
    };
    if (hashes(kind)) {
        QLabel *lead = dimLabel(index == 0 ? tr("of") : tr("and"));
        lead->setFixedWidth(grid::section + grid::tiny);
        put(row, lead);
    }
    QStringList names;
    for (const keys::Field &field : design().fields) {
        if (suits(kind, field.type))
            names << QString::fromStdString(field.name);
    }
    add(choice(
            "inputField" + suffix, tr("Field"), hashes(kind) ? names + QStringList{tr("Fixed text")} : names,
            [this, input, names] {
                const std::string &field = read(input).field;
                return static_cast<int>(field.empty() ? names.size() : names.indexOf(QString::fromStdString(field)));
            },
            [input, names, kind](Design &edited, int chosen) {
                const std::string format = kind == Kind::Time ? input(edited).format : "";
                input(edited) = chosen < names.size() ? Input{.field = names[chosen].toStdString(), .format = format}
                                                      : Input{.literal = "_"};
            }),
        112);
    if (hashes(kind) && read(input).field.empty())
        add(bytes("inputLiteral" + suffix, tr("Text, with \\xNN for other bytes"), in(input, &Input::literal)), 160);
    else
        addInputForm(add, part, index);
    if (hashes(kind) && read(part).inputs.size() > 1) {
        put(row, remover("removeInput" + suffix, tr("Remove the input"), [part, index](Design &edited) {
                part(edited).inputs.erase(part(edited).inputs.begin() + static_cast<std::ptrdiff_t>(index));
            }));
    }
}

/// What is derived from an input's field.
void PartEditor::addInputForm(const std::function<void(QWidget *, int)> &add, const Ref<KeyPart> &part,
                              std::size_t index) {
    const Kind kind = read(part).kind;
    const Ref<Input> input = at(in(part, &KeyPart::inputs), index);
    const Input &now = read(input);
    const QString suffix = QString::number(index);
    const FieldType type = typeOf(design(), now).value_or(FieldType::Text);
    const bool isText = kind == Kind::Text || kind == Kind::Reversed || hashes(kind);
    if (isText && keys::isNumeric(type) && (hashes(kind) || type == FieldType::Time)) {
        QStringList forms{tr("as a number")};
        if (hashes(kind))
            forms << tr("as 1 byte") << tr("as 2 bytes") << tr("as 4 bytes") << tr("as 8 bytes");
        const int dated = static_cast<int>(forms.size());
        if (type == FieldType::Time)
            forms << tr("as a date");
        add(choice(
                "inputForm" + suffix, tr("Taken"), forms,
                [this, input, dated] {
                    return read(input).format.empty()
                               ? static_cast<int>(std::bit_width(static_cast<unsigned>(read(input).bytes)))
                               : dated;
                },
                [input, dated](Design &edited, int form) {
                    input(edited) = {.field = input(edited).field,
                                     .format = form == dated ? "yyyyMM" : "",
                                     .bytes = form == dated ? 0 : (1 << form) / 2};
                }),
            112);
    }
    if (kind == Kind::Time || !now.format.empty()) {
        QLineEdit *format = entry(
            "inputFormat" + suffix, tr("Pattern"), [this, input] { return QString::fromStdString(read(input).format); },
            [input](Design &edited, const QString &typed) {
                if (typed.isEmpty())
                    throw Error(Code::InvalidArgument, "Give a pattern such as yyyyMMddHHmmss.");
                input(edited).format = typed.toStdString();
            });
        format->setFont(Theme::monoFont());
        add(format, kind == Kind::Time ? 240 : 130);
    } else if (keys::isNumeric(type)) {
        QLineEdit *divisor = number("inputDivisor" + suffix, tr("Divided by"), in(input, &Input::divisor), 1);
        if (hashes(kind))
            add(dimLabel(QStringLiteral("÷")), grid::inset);
        add(divisor, narrow + grid::gap);
    }
    const bool cut = now.start != 0 || now.length != 0;
    if (cut || (isText && now.bytes == 0 && type != FieldType::Time && (hashes(kind) || !keys::isNumeric(type)))) {
        QSpinBox *start = spin("inputStart" + suffix, tr("Skip"), in(input, &Input::start), -longestPart, longestPart);
        QSpinBox *length = spin("inputLength" + suffix, tr("Take"), in(input, &Input::length), 0, longestPart,
                                hashes(kind) ? tr("take all") : tr("All"));
        if (hashes(kind)) {
            start->setPrefix(tr("skip "));
            length->setPrefix(tr("take "));
        }
        add(start, narrow + grid::gap);
        add(length, narrow + grid::gap);
        start->setToolTip(tr("Characters to leave out at the start. A negative number counts from the end."));
        length->setToolTip(tr("Characters to keep"));
    }
}

} // namespace rl::keylab
