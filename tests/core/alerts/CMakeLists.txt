quayside_tests(alerts test_rig)
