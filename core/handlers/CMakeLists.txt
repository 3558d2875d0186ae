quayside_library(handlers PUBLIC quayside_engine quayside_net Qt6::Sql PRIVATE quayside_templates)
