find_package(ICU REQUIRED COMPONENTS uc)
pkg_check_modules(ISAL REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET libpcre2-32)
regionlens_library(engine_model OPTIMISED USES engine_platform PRIVATE ICU::uc PkgConfig::ISAL PkgConfig::PCRE2)
