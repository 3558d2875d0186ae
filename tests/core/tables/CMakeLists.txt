find_package(ZLIB REQUIRED)

quayside_tests(tables quayside_tables ZLIB::ZLIB)
add_dependencies(tables_tests quayside-cli)
# Or the linter, which needs only the moc files, would have to build the whole program first.
set_target_properties(tables_tests PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
