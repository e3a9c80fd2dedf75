regionlens_tests(hfile_view_tests WIDGETS USES views_hfile test_gui NEEDS regionlens-cli)
