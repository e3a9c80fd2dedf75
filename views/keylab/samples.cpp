#include "views/keylab/samples.h"

#include "engine/keys/design_file.h"

#include <QCoreApplication>

namespace rl::keylab {

keys::Design translatedSample(std::string_view id) {
    // ./dev translations takes these words from the files in resources/designs.
    const auto localize = [](std::string &words) {
        words = QCoreApplication::translate("SampleDesigns", words.c_str()).toStdString();
    };
    keys::Design design = keys::sampleDesign(id);
    localize(design.name);
    localize(design.notes);
    for (keys::Query &query : design.queries)
        localize(query.name);
    return design;
}

} // namespace rl::keylab
