// Package modeltest holds the tests that drive the whole function with random
// input: sequences of edits, an operator's slips, the same spec on every provider,
// and damaged requests.
//
// They judge it by a picture of AWS and a reading of the spec that share no code
// with the planner or the emitters. To play one sequence again, with all its history:
//
//	go test ./internal/function/modeltest -run TestEdits -v -seed 17
package modeltest
