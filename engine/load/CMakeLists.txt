find_package(ZLIB REQUIRED)
regionlens_library(engine_load OPTIMISED USES engine_model engine_commands Qt6::Core PRIVATE engine_sqlite ZLIB::ZLIB)
