find_library(CSV_LIBRARY csv REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(OpenSSL 3 REQUIRED)
find_package(ZLIB REQUIRED)
regionlens_library(engine_formats OPTIMISED USES engine_model
                   PRIVATE ${CSV_LIBRARY} engine_hfile ICU::uc OpenSSL::Crypto Qt6::Core ZLIB::ZLIB)
