quayside_library(engine PUBLIC quayside_jobs)
