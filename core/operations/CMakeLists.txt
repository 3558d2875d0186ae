quayside_library(operations PUBLIC quayside_workspace PRIVATE Qt6::Concurrent Qt6::Network)
set_target_properties(quayside_operations PROPERTIES AUTOMOC ON)

file(GLOB_RECURSE workspaces CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/workspaces/*)
qt_add_resources(quayside_operations workspaces PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${workspaces})
