regionlens_library(views_keylab QT WIDGETS USES views_common views_paint engine_keys)
