quayside_tests(nsq_cli test_rig)
