quayside_tests(pdf quayside_handlers Qt6::Network)
