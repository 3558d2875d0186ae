quayside_tests(nsq_ui quayside_ui)
