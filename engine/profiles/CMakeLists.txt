find_package(yaml-cpp REQUIRED)
# yaml-cpp names its target differently before and after 0.8.
regionlens_library(engine_profiles QT CORE USES engine_model engine_net engine_phoenix
                   PRIVATE engine_embedded engine_formats engine_hbase
                           $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
