package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"net"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/netclaim/netclaim/test/internal/process"
)

// rawCodec leaves messages encoded: this module cannot compile the SDK's types, and decoding would be timed too.
type rawCodec struct{}

func (rawCodec) Name() string                  { return "proto" }
func (rawCodec) Marshal(v any) ([]byte, error) { return *v.(*[]byte), nil }
func (rawCodec) Unmarshal(data []byte, v any) error {
	*v.(*[]byte) = data
	return nil
}

func dial(address string, creds credentials.TransportCredentials) (*grpc.ClientConn, error) {
	conn, err := grpc.NewClient("passthrough:///"+address, grpc.WithTransportCredentials(creds),
		grpc.WithDefaultCallOptions(grpc.ForceCodec(rawCodec{}), grpc.MaxCallRecvMsgSize(math.MaxInt32)))
	if err != nil {
		return nil, fmt.Errorf("cannot connect to the function at %s: %w", address, err)
	}
	return conn, nil
}

// An exchange is one call of a function.
type exchange struct {
	method            string
	request, response []byte
	start, end        time.Time
}

func (e *exchange) send(ctx context.Context, conn *grpc.ClientConn) error {
	e.start = time.Now()
	err := conn.Invoke(ctx, e.method, &e.request, &e.response)
	e.end = time.Now()
	return err
}

// tap has Crossplane reach a function through this process, which records each call.
func (b *bench) tap(ctx context.Context, name, address string, creds credentials.TransportCredentials) error {
	serving, err := b.certificates(ctx, "crossplane-tls-server")
	if err != nil {
		return err
	}
	conn, err := dial(address, creds)
	if err != nil {
		return err
	}
	var port process.Port
	if err := process.Reserve(&port); err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", port.Address())
	if err != nil {
		return fmt.Errorf("cannot listen for Crossplane's calls: %w", err)
	}
	server := grpc.NewServer(grpc.Creds(serving), grpc.ForceServerCodec(rawCodec{}), grpc.MaxRecvMsgSize(math.MaxInt32),
		grpc.UnknownServiceHandler(func(_ any, stream grpc.ServerStream) error {
			var e exchange
			e.method, _ = grpc.MethodFromServerStream(stream)
			if err := stream.RecvMsg(&e.request); err != nil {
				return err
			}
			if err := e.send(stream.Context(), conn); err != nil {
				return err
			}
			b.record(e)
			return stream.SendMsg(&e.response)
		}))
	go server.Serve(listener) //nolint:errcheck // It returns only after Stop.
	b.closers = append(b.closers, func() error { server.Stop(); return conn.Close() })
	return b.plane.RegisterFunction(ctx, name, "localhost:"+port.String())
}

// A tally is what the function has been asked about one network.
type tally struct {
	passes int
	// applied counts the composed objects of every pass.
	applied                         int
	largestRequest, largestResponse int
	last                            exchange
}

// traffic keeps a tally for each network, by its namespace.
type traffic struct {
	mu      sync.Mutex
	tallies map[string]tally
}

// Crossplane calls again at once, under the same tag, when a function asks for more resources. A new
// pass has another tag unless nothing has changed, and then it is the TTL that brings it.
const samePassWithin = 300 * time.Millisecond

func (t *traffic) record(e exchange) {
	metadata := member(field(e.request, observedState, stateComposite, resourceObject), "metadata", valueStruct)
	namespace := cmp.Or(string(member(metadata, "namespace", valueString)),
		string(member(member(metadata, "labels", valueStruct), claimNamespaceLabel, valueString)))
	tag := func(e exchange) string { return string(field(e.request, requestMeta, metaTag)) }

	t.mu.Lock()
	defer t.mu.Unlock()
	n := t.tallies[namespace]
	if tag(e) != tag(n.last) || e.start.Sub(n.last.end) > samePassWithin {
		n.passes, n.applied = n.passes+1, n.applied+e.resources()
	}
	n.last = e
	n.largestRequest, n.largestResponse = max(n.largestRequest, len(e.request)), max(n.largestResponse, len(e.response))
	if t.tallies == nil {
		t.tallies = map[string]tally{}
	}
	t.tallies[namespace] = n
}

func (t *traffic) of(namespace string) tally {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.tallies[namespace]
}

// Field numbers of RunFunctionRequest, of google.protobuf.Struct, and of what they hold.
const (
	requestMeta, observedState                 protowire.Number = 1, 2
	metaTag, stateComposite, resourceObject    protowire.Number = 1, 1, 1
	structEntry, entryKey, entryValue          protowire.Number = 1, 1, 2
	valueString, valueStruct, observedComposed protowire.Number = 3, 5, 2
)

// fields returns each value of a repeated field that is a message or a string.
func fields(message []byte, wanted protowire.Number) [][]byte {
	var values [][]byte
	for {
		number, typ, length := protowire.ConsumeField(message)
		if length < 0 {
			return values
		}
		if number == wanted && typ == protowire.BytesType {
			value, _ := protowire.ConsumeBytes(message[protowire.SizeTag(number):])
			values = append(values, value)
		}
		message = message[length:]
	}
}

func field(message []byte, path ...protowire.Number) []byte {
	for _, number := range path {
		message = append(fields(message, number), nil)[0]
	}
	return message
}

// member returns a Struct's value under a key.
func member(object []byte, key string, kind protowire.Number) []byte {
	for _, entry := range fields(object, structEntry) {
		if string(field(entry, entryKey)) == key {
			return field(entry, entryValue, kind)
		}
	}
	return nil
}

// resources counts the composed resources in the request.
func (e *exchange) resources() int {
	return len(fields(field(e.request, observedState), observedComposed))
}
