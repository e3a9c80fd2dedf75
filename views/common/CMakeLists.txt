regionlens_library(views_common QT WIDGETS USES engine_model engine_commands engine_keys engine_load engine_profiles engine_settings engine_transfer resources
                   $<TARGET_NAME_IF_EXISTS:views_paint>)
