regionlens_tests(usability_tests WIDGETS USES test_gui test_cluster app_window NEEDS regionlens)
target_sources(usability_tests PRIVATE ../window.cpp)
set_tests_properties(app/usability/hot_cluster PROPERTIES ${regionlens_on_hbase})
set_tests_properties(app/usability/orders_design PROPERTIES ${regionlens_on_hbase})
