regionlens_library(views_hfile QT WIDGETS USES views_common engine_hfile)
