quayside_tests(handlers test_rig)
