#include "views/browser/value_dialog.h"

#include "engine/formats/output_file.h"
#include "views/browser/history_words.h"
#include "views/browser/value_preview.h"
#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTableView>

namespace rl::browser {
namespace {

QString subtitleOf(const CellAddress &cell) {
    return ValueDialog::tr("Row %1").arg(formatName(Version::startOf(cell.row, 64)));
}

/// Makes each line as it is drawn.
class HexModel final : public QAbstractListModel {
public:
    HexModel(std::shared_ptr<const Bytes> value, QObject *parent)
        : QAbstractListModel(parent), m_value(std::move(value)) {}

    int rowCount(const QModelIndex &) const override { return static_cast<int>((m_value->size() + width - 1) / width); }
    QVariant data(const QModelIndex &index, int role) const override {
        if (!index.isValid() || role != Qt::DisplayRole)
            return {};
        const std::size_t offset = static_cast<std::size_t>(index.row()) * width;
        Bytes bytes = m_value->substr(offset, width);
        const QString digits = formatValue(bytes, ValueType::Hex).leftJustified(3 * width + 1);
        std::ranges::replace_if(
            bytes, [](char byte) { return byte < ' ' || byte > '~'; }, '.');
        return QString::number(offset, 16).toUpper().rightJustified(6, '0') + "  " + digits +
               QString::fromStdString(bytes);
    }

private:
    static constexpr std::size_t width = 16;
    std::shared_ptr<const Bytes> m_value;
};

QString cutNote() {
    return "…\n\n" + ValueDialog::tr("The value goes on. The hex dump and a saved file have all of it.");
}

} // namespace

QString formatLines(BytesView value, ShownType type) {
    QString text = formatValue(value, type);
    return type.plain == ValueType::Text || type == ValueType::Json ? text.replace("\\x0A", "\n") : text;
}

ValueDialog::ValueDialog(Workspace *workspace, const CellAddress &cell, std::shared_ptr<const Bytes> value,
                         ShownType type, QWidget *parent)
    : Dialog(formatName(Version::startOf(cell.column.name(), 64)), parent), m_workspace(workspace),
      m_value(std::move(value)), m_choice(named(new SegmentedControl({}), "valueForm", tr("Show the value as"))),
      m_pages(new QStackedWidget) {
    setObjectName("valueDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setSubtitle(subtitleOf(cell) + " · " + formatSize(m_value->size()));
    body()->addWidget(m_choice);
    body()->addWidget(m_pages, 1);
    connect(m_choice, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);

    const BytesView start = Version::startOf(*m_value, maxBytesAsText);
    const QString text = formatLines(start, typeFor(*m_value, type));
    addPage(tr("Value"), textBox("valueText", tr("Value"), start.size() < m_value->size() ? text + cutNote() : text));

    auto *hex = named(new QTableView, "valueHex", tr("Hex dump"));
    styleTable(hex);
    hex->setFrameShape(QFrame::StyledPanel);
    hex->setShowGrid(false);
    hex->setFont(Theme::monoFont());
    hex->horizontalHeader()->hide();
    hex->horizontalHeader()->setStretchLastSection(true);
    hex->verticalHeader()->setMinimumSectionSize(20);
    hex->verticalHeader()->setDefaultSectionSize(20);
    hex->setModel(new HexModel(m_value, hex));
    addPage(tr("Hex"), hex);

    connect(addButton("saveValue", tr("Save to file…")), &QPushButton::clicked, this, &ValueDialog::save);
    connect(addButton("close", tr("Close"), ButtonRole::Primary), &QPushButton::clicked, this, &QDialog::accept);
    resize(680, 520);

    m_decoding = workspace->read(
        this, [value = m_value](Connection &, const Task &) { return decodeForDisplay(*value); },
        [this](const Decoded &decoded) {
            const QString json = QString::fromStdString(decoded.json);
            if (!json.isEmpty()) {
                addPage(tr("JSON"), textBox("valueJson", tr("Formatted JSON"),
                                            decoded.json.size() > maxBytesAsText ? json + cutNote() : json));
            } else if (!decoded.image.isNull()) {
                addPage(tr("Image"), named(new ImageBox(decoded.image), "valueImage", tr("Image")));
            } else {
                return;
            }
            m_choice->setCurrentIndex(m_choice->count() - 1);
        },
        [this](const Error &error) { banner()->showError(error); });
}

void ValueDialog::addPage(const QString &title, QWidget *page) {
    m_pages->addWidget(page);
    m_choice->addTab(title);
}

void ValueDialog::save() {
    auto *chooser = new QFileDialog(this, tr("Save the value"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString &path) {
        const auto write = [path, value = m_value](Connection &, const Task &) {
            saveFile(path.toStdString(), *value);
        };
        m_workspace->start(
            tr("Saving a value"), this, write,
            [this, path] { banner()->showMessage(Banner::Kind::Success, tr("Saved to %1.").arg(path)); },
            [this](const Error &error) { banner()->showError(error); });
    });
    chooser->open();
}

CompareDialog::CompareDialog(const CellAddress &cell, const WholeVersion &older, const WholeVersion &newer,
                             ShownType type, QWidget *parent)
    : Dialog(tr("Two versions of %1").arg(formatName(Version::startOf(cell.column.name(), 64))), parent) {
    setObjectName("compareDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    const auto same =
        static_cast<std::size_t>(std::ranges::mismatch(older.value, newer.value).in1 - older.value.begin());
    setSubtitle(subtitleOf(cell) + " · " +
                (older.value == newer.value ? tr("the values are the same")
                                            : tr("they first differ at byte %1").arg(formatCount(same + 1))));

    // Of long values, the part around the first difference is shown.
    constexpr std::size_t context = 256;
    const std::size_t skipped = same < maxBytesAsText / 2 ? 0 : Version::startOf(older.value, same - context).size();
    const auto textOf = [&](BytesView value) {
        const BytesView part = Version::startOf(value.substr(skipped), maxBytesAsText);
        return (skipped > 0 ? "…" : "") + formatLines(part, typeFor(value, type)) +
               (skipped + part.size() < value.size() ? "…" : "");
    };
    const QString a = textOf(older.value), b = textOf(newer.value);
    const auto head = std::ranges::mismatch(a, b).in1 - a.begin();
    const auto tail = std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();

    auto *sides = new QHBoxLayout;
    sides->setSpacing(grid::inset);
    for (const WholeVersion *version : {&older, &newer}) {
        const bool isOlder = version == &older;
        const QString &text = isOlder ? a : b;
        QPlainTextEdit *box = textBox(isOlder ? "olderValue" : "newerValue", isOlder ? tr("Older") : tr("Newer"), text);
        QTextEdit::ExtraSelection difference{box->textCursor(), {}};
        difference.cursor.setPosition(static_cast<int>(head));
        box->setTextCursor(difference.cursor);
        difference.cursor.setPosition(static_cast<int>(text.size() - tail), QTextCursor::KeepAnchor);
        QColor tint = Theme::color(isOlder ? Tone::Bad : Tone::Good);
        tint.setAlpha(64);
        difference.format.setBackground(tint);
        box->setExtraSelections({difference});

        auto *side = new QVBoxLayout;
        side->setSpacing(grid::tiny);
        side->addWidget(heading(box->accessibleName(), 13));
        side->addWidget(dimLabel(HistoryWords::moment(version->timestamp) + " · " + formatSize(version->value.size())));
        side->addWidget(box, 1);
        sides->addLayout(side, 1);
    }
    body()->addLayout(sides, 1);
    connect(addButton("close", tr("Close"), ButtonRole::Primary), &QPushButton::clicked, this, &QDialog::accept);
    resize(760, std::max(a.size(), b.size()) > 200 ? 520 : 340);
}

} // namespace rl::browser
