#include "views/keylab/setting_pages.h"

#include "engine/keys/suggest.h"
#include "views/common/elided_label.h"
#include "views/common/split_strip.h"
#include "views/common/widgets.h"
#include "views/keylab/form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace rl::keylab {
namespace {

using keys::Design;
using keys::FieldType;
using keys::Query;
using keys::Term;
using keys::Volume;
using Match = Term::Match;

std::optional<std::string> unaskedField(const Design &design, const Query &query) {
    for (const keys::Field &field : design.fields) {
        if (std::ranges::count(query.terms, field.name, &Term::field) == 0)
            return field.name;
    }
    return std::nullopt;
}

class QueriesForm final : public Form {
    Q_DECLARE_TR_FUNCTIONS(QueriesForm)
public:
    QueriesForm(Document *document, Predictor *predictor) : Form(document), m_predictor(predictor) {
        setObjectName("queriesPage");
        connect(predictor, &Predictor::changed, this, [this] {
            if (const auto data = m_predictor->data(); data && std::exchange(m_data, data) != data)
                sync();
        });
    }

protected:
    QString shape() const override {
        QStringList facts{fieldNames(design())};
        for (const keys::Field &field : design().fields)
            facts << QString::number(static_cast<int>(field.type));
        for (const Query &query : design().queries) {
            facts << "?";
            for (const Term &term : query.terms)
                facts << QString::fromStdString(term.field) << QString::number(term.match == Match::Range);
        }
        return facts.join('\n');
    }

    void build(QVBoxLayout *lines) override {
        const Ref<std::vector<Query>> queries = in(&Design::queries);
        auto *title = new QHBoxLayout;
        lines->addLayout(title);
        title->setSpacing(grid::inset);
        title->addWidget(heading(tr("Queries")));
        title->addWidget(
            new ElidedLabel(tr("What the application will ask. A key that spreads writes makes some of them dearer."),
                            Tone::Dim, 12),
            1);
        QPushButton *add = link("addQuery", tr("Add query"), [](Design &edited) {
            const auto isTaken = [&](const std::string &name) {
                return std::ranges::count(edited.queries, name, &Query::name) > 0;
            };
            edited.queries.push_back(
                {unusedName(tr("Query").toStdString(), isTaken), {{.field = edited.fields.at(0).name}}});
        });
        setButtonRole(add, ButtonRole::Normal);
        add->setEnabled(!design().fields.empty());
        title->addWidget(add);
        for (std::size_t index = 0; index < design().queries.size(); ++index)
            lines->addWidget(queryCard(queries, index));
        if (design().queries.empty())
            lines->addWidget(new EmptyState("search", tr("No queries yet"),
                                            tr("Add one, such as a user's rows of one day, to see whether it is a get, "
                                               "some scans or a full scan.")),
                             1);
        else
            lines->addStretch();
    }

private:
    QWidget *queryCard(const Ref<std::vector<Query>> &queries, std::size_t index) {
        const Ref<Query> query = at(queries, index);
        const QString suffix = QString::number(index);
        auto *card = new Card;
        auto *top = new QHBoxLayout;
        card->body()->addLayout(top);
        top->setSpacing(grid::inset);
        QLineEdit *name = text("queryName" + suffix, tr("Name of the query"), in(query, &Query::name));
        name->setFont(Theme::font(13, QFont::DemiBold));
        name->setFixedWidth(220);
        top->addWidget(name);
        auto *example = new ElidedLabel({}, Tone::Dim);
        example->setObjectName("queryExample" + suffix);
        example->setFont(Theme::monoFont(11));
        follow([this, example, query] { example->setText(exampleOf(read(query))); });
        top->addWidget(example, 1);
        top->addWidget(remover("removeQuery" + suffix, tr("Remove the query"), [queries, index](Design &edited) {
            queries(edited).erase(queries(edited).begin() + static_cast<std::ptrdiff_t>(index));
        }));
        QHBoxLayout *row = nullptr;
        for (std::size_t term = 0; term < read(query).terms.size(); ++term)
            addTerm(row = addRow(card->body()), query, term, suffix + '_' + QString::number(term));
        if (unaskedField(design(), read(query))) {
            put(row ? row : addRow(card->body()),
                link("addTerm" + suffix, tr("Add condition"), [query](Design &edited) {
                    query(edited).terms.push_back({.field = unaskedField(edited, query(edited)).value()});
                }));
        }
        return card;
    }

    void addTerm(QHBoxLayout *row, const Ref<Query> &query, std::size_t index, const QString &suffix) {
        const Ref<Term> term = at(in(query, &Query::terms), index);
        QLabel *lead = dimLabel(index == 0 ? tr("where") : tr("and"));
        lead->setFixedWidth(44);
        put(row, lead);
        QStringList names;
        for (const keys::Field &field : design().fields) {
            if (field.name == read(term).field || std::ranges::count(read(query).terms, field.name, &Term::field) == 0)
                names << QString::fromStdString(field.name);
        }
        QComboBox *field = choice(
            "termField" + suffix, tr("Field"), names,
            [this, term, names] { return static_cast<int>(names.indexOf(QString::fromStdString(read(term).field))); },
            [term, names](Design &edited, int chosen) { term(edited) = {.field = names[chosen].toStdString()}; });
        field->setFixedWidth(168);
        put(row, field);

        const auto own = design().fieldIndex(read(term).field);
        const FieldType type = own ? design().fields[*own].type : FieldType::Text;
        const QStringList words{tr("is one value"),  tr("is in one minute"), tr("is in one hour"),
                                tr("is on one day"), tr("is in one month"),  tr("is in one year"),
                                tr("is in a range")};
        std::vector<Match> matches;
        QStringList items;
        for (int each = 0; each < words.size(); ++each) {
            const auto match = static_cast<Match>(each);
            if (match == Match::Equal || match == read(term).match || type == FieldType::Time ||
                (match == Match::Range && keys::isNumeric(type))) {
                matches.push_back(match);
                items << words[each];
            }
        }
        QComboBox *match = choice(
            "termMatch" + suffix, tr("Condition"), items,
            [this, term, matches] {
                return static_cast<int>(std::ranges::find(matches, read(term).match) - matches.begin());
            },
            [term, matches](Design &edited, int chosen) { term(edited).match = matches[chosen]; });
        match->setFixedWidth(148);
        put(row, match);
        if (read(term).match == Match::Range) {
            QLineEdit *span = number("termSpan" + suffix, tr("Width of the range"), in(term, &Term::span), 1,
                                     type == FieldType::Time ? 1000 : 1);
            span->setFixedWidth(80);
            put(row, span);
            put(row, dimLabel(type == FieldType::Time ? tr("seconds") : tr("wide")));
        }
        if (read(query).terms.size() > 1) {
            put(row, remover("removeTerm" + suffix, tr("Remove the condition"), [query, index](Design &edited) {
                    query(edited).terms.erase(query(edited).terms.begin() + static_cast<std::ptrdiff_t>(index));
                }));
        }
    }

    /// What would be read to find the first record.
    QString exampleOf(const Query &query) const {
        if (!m_data || document()->problem() || !keys::sameData(*m_data->design, design()))
            return {};
        try {
            const keys::Plan plan(keys::Recipe(design()), keys::criteriaAround(design(), query, m_data->first.front()));
            const QString access = toQString(keys::accessText(plan.access(), plan.ranges().size()));
            if (plan.access() == keys::Access::FullScan || plan.ranges().empty())
                return tr("%1: the key does not begin with what is asked").arg(access);
            const KeyRange &range = plan.ranges().front();
            return plan.access() == keys::Access::Get
                       ? tr("%1: %2").arg(access, shortKey(range.start))
                       : tr("%1: %2 to %3").arg(access, shortKey(range.start), shortKey(range.end));
        } catch (const Error &error) {
            return toQString(error);
        }
    }

    Predictor *m_predictor;
    std::shared_ptr<const Data> m_data;
};

class TableForm final : public Form {
    Q_DECLARE_TR_FUNCTIONS(TableForm)
public:
    explicit TableForm(Document *document) : Form(document) { setObjectName("tablePage"); }

protected:
    QString shape() const override { return "fixed"; }

    void build(QVBoxLayout *lines) override {
        QHBoxLayout *row = nullptr;
        const auto section = [&](const QString &title, const QString &hint) {
            if (row)
                lines->addSpacing(grid::inset);
            auto *top = new QHBoxLayout;
            lines->addLayout(top);
            top->setSpacing(grid::inset);
            top->addWidget(heading(title));
            top->addWidget(new ElidedLabel(hint, Tone::Dim, 12), 1);
            row = addRow(lines);
        };
        const Ref<Volume> volume = in(&Design::volume);

        section(tr("Servers"), tr("The prediction judges how evenly they are loaded."));
        put(row,
            labelled(spin("servers", tr("Region servers"), in(&Design::servers), 0, 10'000, tr("Not stated")), 130));
        put(row, labelled(choice("placement", tr("Regions are placed"),
                                 {tr("In turn, as HBase does"), tr("In blocks of neighbours"), tr("All on one server")},
                                 in(&Design::placement))));

        section(tr("Volume"),
                tr("Suggested region and bucket counts follow from it. Zero rows a day leaves it unstated."));
        put(row, labelled(number("rowsPerDay", tr("Rows a day"), in(volume, &Volume::rowsPerDay), 0), 130));
        put(row, labelled(number("retentionDays", tr("Days kept"), in(volume, &Volume::retentionDays), 1), 130));
        put(row, labelled(number("rowBytes", tr("Bytes a row"), in(volume, &Volume::rowBytes), 1), 130));
        put(row,
            labelled(number("regionMiB", tr("A region splits at, MB"), in(volume, &Volume::regionBytes), 1, 1 << 20),
                     130));
        QLabel *sizing = paragraph();
        sizing->setObjectName("sizing");
        follow([this, sizing] {
            sizing->setText(document()->problem() ? QString() : toQString(keys::sizingOf(design()).reason));
        });
        lines->addWidget(sizing);

        section(tr("Table"), tr("For Create table and the exports."));
        put(row, labelled(text("designTable", tr("Table name"), in(&Design::table)), 268));
        put(row, labelled(bytes("designFamily", tr("Column family"), in(&Design::family)), 130));
        put(row, labelled(zoneEntry(), 130));

        section(tr("Design"), {});
        put(row, labelled(text("designName", tr("Name"), in(&Design::name)), 268));
        lines->addWidget(labelled(notesEdit()));
        lines->addStretch();
    }

private:
    QPlainTextEdit *notesEdit() {
        auto *edit = named(new QPlainTextEdit, "designNotes", tr("Notes"));
        edit->setTabChangesFocus(true);
        edit->setFixedHeight(3 * grid::control);
        follow([this, edit] {
            if (const QSignalBlocker quiet(edit); edit->toPlainText().toStdString() != design().notes)
                edit->setPlainText(QString::fromStdString(design().notes));
        });
        connect(edit, &QPlainTextEdit::textChanged, this, [this, edit] {
            document()->edit(
                edit->accessibleName(), [edit](Design &edited) { edited.notes = edit->toPlainText().toStdString(); },
                "notes");
        });
        return edit;
    }

    QLineEdit *zoneEntry() {
        return entry(
            "utcOffset", tr("Times are in UTC"),
            [this] {
                const int minutes = design().utcOffset;
                return QString::asprintf("%c%02d:%02d", minutes < 0 ? '-' : '+', std::abs(minutes) / 60,
                                         std::abs(minutes) % 60);
            },
            [](Design &edited, const QString &typed) {
                static const QRegularExpression zone(R"(^\s*([+-]?)(0?\d|1[0-8])(?::?([0-5]\d))?\s*$)");
                const QRegularExpressionMatch match = zone.match(typed);
                if (!match.hasMatch())
                    throw Error(Code::InvalidArgument, "Give an offset such as +08:00.");
                edited.utcOffset =
                    (match.captured(1) == "-" ? -1 : 1) * (60 * match.captured(2).toInt() + match.captured(3).toInt());
            });
    }
};

} // namespace

QWidget *queriesPage(Document *document, Predictor *predictor) {
    return new QueriesForm(document, predictor);
}

QWidget *tablePage(Document *document) {
    return new TableForm(document);
}

} // namespace rl::keylab
