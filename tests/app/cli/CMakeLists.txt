quayside_tests(cli test_rig)
