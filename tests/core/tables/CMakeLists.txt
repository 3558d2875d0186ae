find_package(ZLIB REQUIRED)

quayside_tests(tables quayside_tables ZLIB::ZLIB)
add_dependencies(tables_tests quayside-cli)
