quayside_tests(nsq test_rig)
