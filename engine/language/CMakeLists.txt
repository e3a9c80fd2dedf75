regionlens_library(engine_language QT CORE USES engine_model PRIVATE translations)
