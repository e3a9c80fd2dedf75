#pragma once

#include "views/keylab/predictor.h"

class QWidget;

namespace rl::keylab {

/// The questions that the application will ask, each with the reads that it takes.
QWidget *queriesPage(Document *document, Predictor *predictor);
/// The design's name, its table, the servers, and the volume that they must hold.
QWidget *tablePage(Document *document);

} // namespace rl::keylab
