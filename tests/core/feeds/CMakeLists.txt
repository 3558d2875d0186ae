quayside_tests(feeds test_rig)
