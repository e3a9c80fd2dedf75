add_library(regionlens-painter MODULE module.cpp)
target_link_libraries(regionlens-painter PRIVATE views_paint)
target_link_options(regionlens-painter PRIVATE -Wl,--exclude-libs,ALL -Wl,--no-undefined)
set_target_properties(regionlens-painter PROPERTIES PREFIX "")
