// Pins the nsqd and nsqlookupd that tests and benchmarks run against. NSQ's own go.mod has the replacement below,
// which makes `go install ...@v1.3.0` refuse; from this folder, `go install` takes the programs without a version.
module quayside/tests/servers/nsq

go 1.19

require github.com/nsqio/nsq v1.3.0

replace github.com/judwhite/go-svc => github.com/mreiferson/go-svc v1.2.2-0.20210815184239-7a96e00010f6
