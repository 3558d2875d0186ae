find_package(ZLIB REQUIRED)

quayside_tests(tables quayside_tables ZLIB::ZLIB)
