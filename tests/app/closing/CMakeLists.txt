regionlens_tests(closing_tests WIDGETS USES test_gui test_cluster app_window NEEDS regionlens)
target_sources(closing_tests PRIVATE ../window.cpp)
set_tests_properties(app/closing/cut_jobs PROPERTIES ${regionlens_on_hbase})
