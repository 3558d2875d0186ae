quayside_library(base)
