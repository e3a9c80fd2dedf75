regionlens_library(app_window QT WIDGETS
                   USES engine_language views_browser views_cluster views_console views_family views_heatmap views_hfile
                        views_keylab views_navigator views_sql views_table views_transfer)

add_executable(regionlens main.cpp)
target_link_libraries(regionlens PRIVATE app_window)
target_compile_definitions(regionlens PRIVATE REGIONLENS_VERSION="${PROJECT_VERSION}")
