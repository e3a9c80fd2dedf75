pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
regionlens_library(engine_load OPTIMISED USES engine_model engine_commands Qt6::Core PRIVATE engine_formats engine_sqlite PkgConfig::Zstd)
# Their loops over regions are worth vector instructions.
set_source_files_properties(fusion.cpp history_codec.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")
