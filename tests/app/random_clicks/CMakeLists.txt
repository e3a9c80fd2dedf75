# A program of its own, so that a sanitizer build of it needs no other test.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(random_clicks ${sources})
target_link_libraries(random_clicks PRIVATE app_window)
regionlens_use_qt(random_clicks TEST_WIDGETS)
# Without a second build, AddressSanitizer's runtime still watches the heap and the C library's calls.
if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize")
    target_link_options(random_clicks PRIVATE -fsanitize=address)
endif()
add_test(NAME app/random_clicks COMMAND random_clicks 1 2 150)
set_tests_properties(app/random_clicks PROPERTIES TIMEOUT 900)
