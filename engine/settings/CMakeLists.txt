regionlens_library(engine_settings QT CORE USES engine_model PRIVATE engine_formats)
