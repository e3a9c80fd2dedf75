#include "views/keylab/document.h"

#include "engine/keys/design_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QUndoCommand>

namespace rl::keylab {
namespace {

constexpr int undoSteps = 200;

/// Data in or below the design's folder is named from there, so that the two can be moved together.
void writeDesign(const QString &path, keys::Design design) {
    if (!design.source.path.empty()) {
        const QString relative = QFileInfo(path).dir().relativeFilePath(QString::fromStdString(design.source.path));
        if (!relative.startsWith("../../"))
            design.source.path = relative.toStdString();
    }
    keys::saveDesign(path.toStdString(), design);
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document *document, const QString &label, DesignPtr after, QString run)
        : QUndoCommand(label), m_document(document), m_before(document->m_design), m_after(std::move(after)),
          m_run(std::move(run)) {}

    void undo() override {
        m_document->endRun();
        m_document->show(m_before);
    }
    void redo() override { m_document->show(m_after); }
    int id() const override { return m_run.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand *other) override {
        const auto *next = static_cast<const Step *>(other);
        if (next->m_run != m_run)
            return false;
        m_after = next->m_after;
        return true;
    }

private:
    Document *m_document;
    DesignPtr m_before;
    DesignPtr m_after;
    QString m_run;
};

Document::Document(QObject *parent) : QObject(parent), m_saved(m_design) {
    m_history.setUndoLimit(undoSteps);
}

void Document::reset(keys::Design design, const QString &path, bool unsaved) {
    m_history.clear();
    m_path = path;
    const auto shared = std::make_shared<const keys::Design>(std::move(design));
    m_saved = unsaved ? nullptr : shared;
    show(shared);
}

void Document::edit(const QString &label, const std::function<void(keys::Design &)> &change, const QString &run) {
    auto after = std::make_shared<keys::Design>(*m_design);
    change(*after);
    if (*after != *m_design)
        m_history.push(new Step(this, label, after, run.isEmpty() ? run : QString::number(m_runs) + run));
}

void Document::show(DesignPtr design) {
    m_design = std::move(design);
    m_problem.reset();
    try {
        m_design->validate();
        m_lastValid = m_design;
    } catch (const Error &error) {
        m_problem = error;
    }
    emit changed();
    compareWithSaved();
}

void Document::compareWithSaved() {
    m_modified = !m_saved || *m_saved != *m_design;
    emit fileChanged();
}

void Document::save(const QString &path, Comments comments, std::function<void(bool)> done, ErrorHandler failed) {
    if (m_saving) {
        // Two at once could end in either order.
        m_nextSave = [this, path, comments, done, failed] { save(path, comments, done, failed); };
        return;
    }
    m_saving = true;
    endRun();
    const auto goOn = [this] {
        m_saving = false;
        if (const auto next = std::exchange(m_nextSave, {}))
            next();
    };
    m_workers.start(
        {}, Origin::Application, this,
        [path, comments, design = m_design](const Task &) {
            if (comments == Comments::Protect && keys::hasComments(path.toStdString()))
                return false;
            writeDesign(path, *design);
            return true;
        },
        [this, path, design = m_design, done = std::move(done), goOn](bool written) {
            if (written) {
                m_path = QFileInfo(path).absoluteFilePath();
                m_saved = design;
                compareWithSaved();
            }
            goOn();
            done(written);
        },
        [failed = std::move(failed), goOn](const Error &error) {
            goOn();
            failed(error);
        });
}

keys::Design readDesign(const QString &path) {
    keys::Design design = keys::loadDesign(path.toStdString());
    if (std::string &data = design.source.path; !data.empty())
        data = QDir::cleanPath(QFileInfo(path).absoluteDir().filePath(QString::fromStdString(data))).toStdString();
    return design;
}

keys::Design starterDesign() {
    using namespace keys;
    const auto words = [](const char *text) { return QCoreApplication::translate("KeyLab", text).toStdString(); };
    Generator users = Generator::usual(Generator::Kind::Uniform, FieldType::Text);
    users.from = 0;
    users.to = 99'999;
    users.digits = 5;
    users.prefix.clear();
    users.values.clear();
    Design design;
    design.name = words(QT_TRANSLATE_NOOP("KeyLab", "New design"));
    design.notes = words(QT_TRANSLATE_NOOP("KeyLab", "Drag the user before the time, and watch the heatmap."));
    design.fields = {{.name = "time",
                      .type = FieldType::Time,
                      .generator = Generator::usual(Generator::Kind::Clock, FieldType::Time)},
                     {.name = "user", .type = FieldType::Text, .generator = users}};
    design.key = {{.kind = KeyPart::Kind::Time, .inputs = {{.field = "time", .format = "yyyyMMddHHmmssSSS"}}},
                  {.kind = KeyPart::Kind::Text, .inputs = {{.field = "user"}}, .width = 5}};
    design.splits = {AlgorithmSplits{SplitAlgorithm::DecimalString, 10}};
    design.queries = {
        {words(QT_TRANSLATE_NOOP("KeyLab", "One user's rows")), {{.field = "user"}}},
        {words(QT_TRANSLATE_NOOP("KeyLab", "Everything in an hour")), {{.field = "time", .match = Term::Match::Hour}}}};
    return design;
}

} // namespace rl::keylab
