// Command emptyfunction is the benchmarks' yardstick: a function that only decodes its request and
// answers. It is in this module because the SDK does not compile in that of the tests.
package main

import (
	"context"
	"flag"
	"log"

	function "github.com/crossplane/function-sdk-go"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
)

type empty struct {
	fnv1.UnimplementedFunctionRunnerServiceServer
}

func (empty) RunFunction(_ context.Context, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	return &fnv1.RunFunctionResponse{Meta: &fnv1.ResponseMeta{Tag: req.GetMeta().GetTag()}, Desired: req.GetDesired()}, nil
}

func main() {
	address := flag.String("address", "127.0.0.1:9443", "The address to listen at, without TLS.")
	metrics := flag.String("metrics-address", "", "The address to serve metrics at.")
	flag.Parse()
	log.Fatal(function.Serve(empty{}, function.Listen("tcp", *address), function.Insecure(true), function.WithMetricsServer(*metrics)))
}
