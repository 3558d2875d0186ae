# A folder includes only folders listed above it.
add_subdirectory(base)
add_subdirectory(net)
add_subdirectory(tables)
add_subdirectory(jobs)
add_subdirectory(engine)
add_subdirectory(handlers)
add_subdirectory(alerts)
add_subdirectory(feeds)
