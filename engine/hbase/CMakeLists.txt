find_package(Protobuf REQUIRED)
pkg_check_modules(Gssapi REQUIRED IMPORTED_TARGET GLOBAL krb5-gssapi)

set(generated ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})
file(GLOB protos CONFIGURE_DEPENDS *.proto)
set(outputs)
foreach(proto IN LISTS protos)
    get_filename_component(name ${proto} NAME_WE)
    list(APPEND outputs ${generated}/engine/hbase/${name}.pb.cc ${generated}/engine/hbase/${name}.pb.h)
endforeach()
add_custom_command(OUTPUT ${outputs} DEPENDS ${protos}
                   COMMAND protobuf::protoc -I${PROJECT_SOURCE_DIR} --cpp_out=${generated} ${protos})
add_custom_target(hbase_protoc DEPENDS ${outputs})

add_library(hbase_messages STATIC ${outputs})
add_dependencies(hbase_messages hbase_protoc)
target_include_directories(hbase_messages SYSTEM PUBLIC ${generated})
target_compile_options(hbase_messages PRIVATE -w)
target_link_libraries(hbase_messages PUBLIC protobuf::libprotobuf-lite)

regionlens_library(engine_hbase USES engine_model engine_net PRIVATE engine_formats engine_hfile hbase_messages PkgConfig::Gssapi)
target_precompile_headers(engine_hbase PRIVATE <algorithm> <chrono> <condition_variable> <functional> <map> <memory>
                          <optional> <span> <thread> <google/protobuf/generated_message_util.h>
                          <google/protobuf/message_lite.h> <google/protobuf/repeated_field.h>)
