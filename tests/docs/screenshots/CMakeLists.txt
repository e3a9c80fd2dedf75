# Built with the tests, so that it keeps compiling, but run only by `./dev screenshots`.
add_executable(screenshots scenes_test.cpp ../../app/window.cpp ../../main.cpp)
target_link_libraries(screenshots PRIVATE test_support test_gui test_cluster app_window)
regionlens_use_qt(screenshots TEST_WIDGETS)
