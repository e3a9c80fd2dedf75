regionlens_library(views_cluster QT WIDGETS USES views_common views_paint engine_load)
