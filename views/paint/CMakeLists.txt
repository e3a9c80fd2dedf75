regionlens_library(views_paint QT CORE USES engine_load Qt6::Gui PRIVATE engine_formats)
