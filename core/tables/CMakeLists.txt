quayside_library(tables PUBLIC quayside_base)
