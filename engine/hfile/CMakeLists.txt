find_package(ZLIB REQUIRED)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libisal liblz4 libzstd snappy)
regionlens_library(engine_hfile OPTIMISED USES engine_model PRIVATE PkgConfig::CODECS ZLIB::ZLIB)
