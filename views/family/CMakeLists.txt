regionlens_library(views_family QT WIDGETS USES views_common engine_tuning)
