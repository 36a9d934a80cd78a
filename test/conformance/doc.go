// Package conformance tests netclaim on the engine of the upjet providers: the real Terraform AWS provider, behind
// upjet's real CRDs, on a real Crossplane. Results are judged through the EC2 API of the mock AWS.
//
// Terraform's own waits take most of the time. With -all, the suite also runs what is slow: every test in both scopes,
// and interface endpoints, for each of whose subnets Terraform sleeps a minute.
package conformance
