quayside_tests(nsq quayside_nsq)
