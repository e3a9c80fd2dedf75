#include "views/browser/design_controls.h"

#include "engine/keys/design_file.h"
#include "engine/profiles/settings_path.h"
#include "engine/settings/table_settings.h"
#include "engine/transfer/import_plan.h"
#include "views/browser/grid_model.h"
#include "views/common/attached_designs.h"
#include "views/common/format.h"
#include "views/common/part_colors.h"
#include "views/common/workspace.h"

#include <QAction>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>

namespace rl::browser {
namespace {

using Recipe = std::shared_ptr<const keys::Recipe>;

constexpr int boxesInRow = 4;
/// Fields that the key uses always get a box, and others up to this many in all.
constexpr std::size_t mostBoxes = 12;

/// A field's name, in the colour that it has in the key.
class FieldName final : public QLabel {
public:
    FieldName(const QString &name, std::optional<std::size_t> field) : m_field(field) {
        setTextFormat(Qt::PlainText);
        setText(fontMetrics().elidedText(name, Qt::ElideRight, 120));
    }

protected:
    void paintEvent(QPaintEvent *) override {
        QPainter painter(this);
        painter.setPen(m_field ? fieldColor(*m_field) : Theme::colors().dim);
        painter.drawText(contentsRect(), Qt::AlignVCenter | Qt::AlignLeft, text());
    }

private:
    std::optional<std::size_t> m_field;
};

QString hintOf(keys::FieldType type) {
    return type == keys::FieldType::Time      ? FieldBoxes::tr("Any, or such as 2021-03 or 2021-03-05 19:41")
           : type == keys::FieldType::Integer ? FieldBoxes::tr("Any, or 5 .. 20")
                                              : FieldBoxes::tr("Any");
}

} // namespace

DesignButton::DesignButton(Workspace *workspace, TableName table, GridModel *model, Banner *banner)
    : m_workspace(workspace), m_table(std::move(table)), m_model(model), m_banner(banner),
      m_attach(new QAction(tr("Attach a key design…"), this)),
      m_detach(new QAction(tr("Detach the key design"), this)) {
    setObjectName("keyDesign");
    setAutoRaise(true);
    m_attach->setObjectName("attachDesignFile");
    m_detach->setObjectName("detachDesign");
    auto *menu = named(new QMenu(this), "keyDesignMenu", tr("Key design"));
    menu->addActions({m_attach, m_detach});
    connect(this, &QToolButton::clicked, this,
            [this, menu] { menu->popup(mapToGlobal(QPoint(width() - menu->sizeHint().width(), height()))); });
    connect(m_attach, &QAction::triggered, this, &DesignButton::chooseFile);
    connect(m_detach, &QAction::triggered, this, [this] { attach({}); });
    connect(AttachedDesigns::of(workspace), &AttachedDesigns::changed, this, [this](const TableName &changed) {
        if (changed == m_table)
            read();
    });
    showDesign(nullptr, false);
    read();
}

void DesignButton::read() {
    const auto work = [path = tableSettingsPath(m_workspace->profile()), table = m_table](const Task &) {
        std::string yaml;
        try {
            yaml = readAttachedDesign(path, table);
        } catch (const Error &) {
            // The browser has said so, on reading the column types from the same file.
        }
        return yaml.empty()
                   ? nullptr
                   : std::make_shared<const keys::Recipe>(keys::parseDesign(yaml, Text("The attached design")));
    };
    m_reading = Request(m_workspace->workers().start(
        {}, Origin::Browsing, this, work, [this](const Recipe &recipe) { showDesign(recipe, recipe != nullptr); },
        [this](const Error &error) {
            showDesign(nullptr, true);
            m_banner->showWarning(tr("The keys are shown without their design. %1").arg(toQString(error)));
        }));
}

void DesignButton::showDesign(Recipe recipe, bool attached) {
    const QString name = recipe ? QString::fromStdString(recipe->design().name) : QString();
    setIcon(rl::icon("key", recipe ? Tone::Accent : Tone::Dim));
    setAccessibleName(!recipe          ? tr("Attach a key design, to see key parts and query by field")
                      : name.isEmpty() ? tr("Key design")
                                       : tr("Key design: %1").arg(name));
    setToolTip(plainToolTip(accessibleName()));
    m_detach->setEnabled(attached);
    m_model->setRecipe(std::move(recipe));
}

void DesignButton::chooseFile() {
    auto *chooser = new QFileDialog(this, tr("Attach a key design"), {}, tr("Key designs (*.yaml *.yml)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_loading = Request(m_workspace->workers().start(
            {}, Origin::Browsing, this,
            [file = path.toStdString()](const Task &) { return keys::designText(loadRecipe(file)->design()); },
            [this](const std::string &yaml) { attach(yaml); },
            [this](const Error &error) { m_banner->showError(error); }));
    });
    chooser->open();
}

void DesignButton::attach(const std::string &yaml) {
    m_banner->clear();
    const auto offerUndo = [this, before = m_model->recipe(), detached = yaml.empty()] {
        if (!before)
            return;
        m_banner->showInfo(detached ? tr("The key design is detached.") : tr("The key design is replaced."));
        m_banner->setAction(tr("Undo"), [this, before] { attach(keys::designText(before->design())); });
    };
    AttachedDesigns::of(m_workspace)->attach(m_table, yaml, this, offerUndo, [this](const Error &error) {
        m_banner->showError(error);
    });
}

void FieldBoxes::setRecipe(const Recipe &recipe) {
    const QueryForm::Fields before = values();
    setFocusProxy(nullptr);
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    delete layout();
    if (!recipe)
        return;
    const std::vector<keys::Field> &fields = recipe->design().fields;
    std::vector<std::size_t> shown;
    for (const bool inKey : {true, false}) {
        for (std::size_t field = 0; field < fields.size(); ++field) {
            if (recipe->uses(field) == inKey && (inKey || shown.size() < mostBoxes))
                shown.push_back(field);
        }
    }
    auto *places = new QGridLayout(this);
    places->setContentsMargins({});
    places->setSpacing(grid::gap);
    for (int at = 0; const std::size_t field : shown) {
        const QString name = QString::fromStdString(fields[field].name);
        auto *box = named(new QLineEdit, "field_" + name, name);
        box->setFont(Theme::monoFont());
        box->setPlaceholderText(hintOf(fields[field].type));
        box->setToolTip(recipe->uses(field) ? tr("One value, or a range with “ .. ” between its ends")
                                            : tr("The key lacks this field, so it narrows no scan"));
        auto *label = new FieldName(name, recipe->uses(field) ? std::optional(field) : std::nullopt);
        const int row = at / boxesInRow, column = at++ % boxesInRow * 2;
        label->setContentsMargins(column > 0 ? grid::tiny : 0, 0, 0, 0);
        places->addWidget(label, row, column);
        places->addWidget(box, row, column + 1);
        places->setColumnStretch(column + 1, std::max(places->columnStretch(column + 1),
                                                      fields[field].type == keys::FieldType::Time ? 2 : 1));
        connect(box, &QLineEdit::textChanged, this, &FieldBoxes::changed);
        connect(box, &QLineEdit::returnPressed, this, &FieldBoxes::runWanted);
    }
    setFocusProxy(boxes().value(0));
    setValues(before);
}

QList<QLineEdit *> FieldBoxes::boxes() const {
    return findChildren<QLineEdit *>(Qt::FindDirectChildrenOnly);
}

QueryForm::Fields FieldBoxes::values() const {
    QueryForm::Fields values;
    for (const QLineEdit *box : boxes()) {
        if (!box->text().trimmed().isEmpty())
            values[box->accessibleName()] = box->text().trimmed();
    }
    return values;
}

void FieldBoxes::setValues(const QueryForm::Fields &values) {
    for (QLineEdit *box : boxes()) {
        const auto found = values.find(box->accessibleName());
        box->setText(found == values.end() ? QString() : found->second);
    }
}

} // namespace rl::browser
