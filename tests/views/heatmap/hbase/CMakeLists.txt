regionlens_tests(heatmap_hbase_tests WIDGETS USES views_heatmap test_gui test_cluster PROPERTIES ${regionlens_on_hbase})
