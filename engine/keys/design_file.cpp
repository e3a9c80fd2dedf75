#include "engine/keys/design_file.h"
#include "engine/formats/output_file.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace rl::keys {
namespace {

std::string readText(const std::string &path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.exists() ? Code::Io : Code::NotFound, "Cannot read %1: %2", path,
                    file.errorString().toStdString());
    const QByteArray text = file.read(maxDesignBytes + 1);
    if (file.error() != QFile::NoError)
        throw Error(Code::Io, "Cannot read %1: %2", path, file.errorString().toStdString());
    return text.toStdString();
}

} // namespace

Design loadDesign(const std::string &path) {
    return parseDesign(readText(path), path);
}

bool hasComments(const std::string &path) {
    try {
        // yaml-cpp passes over comments unseen, but a # within a value is written again.
        const std::string text = readText(path);
        return std::ranges::count(text, '#') > std::ranges::count(designText(parseDesign(text)), '#');
    } catch (const Error &) {
        return false;
    }
}

void saveDesign(const std::string &path, const Design &design) {
    const std::string text = designText(design);
    // What could not be opened again must not replace a file.
    design.validate();
    parseDesign(text);
    try {
        if (QFileInfo(QString::fromStdString(path)).isFile())
            loadDesign(path);
    } catch (const Error &error) {
        if (error.code() == Code::NewerFormat)
            throw;
    }
    saveFile(path, text);
}

Design sampleDesign(std::string_view id) {
    const auto found = std::ranges::find(sampleDesigns(), id, &SampleDesign::id);
    if (found == sampleDesigns().end())
        throw Error(Code::NotFound, "There is no sample design '%1'.", id);
    return parseDesign(found->yaml, std::string(id));
}

} // namespace rl::keys
