package main

import (
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
)

func at(milliseconds int64) time.Time { return time.UnixMilli(milliseconds) }

// nest encodes a value inside messages, the outermost first.
func nest(value []byte, path ...protowire.Number) []byte {
	if len(path) == 0 {
		return value
	}
	return protowire.AppendBytes(protowire.AppendTag(nil, path[0], protowire.BytesType), nest(value, path[1:]...))
}

func TestPassesAreToldFromCalls(t *testing.T) {
	composite, err := structpb.NewStruct(map[string]any{"metadata": map[string]any{"labels": map[string]any{claimNamespaceLabel: "team"}}})
	if err != nil {
		t.Fatal(err)
	}
	encoded, err := proto.Marshal(composite)
	if err != nil {
		t.Fatal(err)
	}
	call := func(tag string, start int64) exchange {
		request := append(nest([]byte(tag), requestMeta, metaTag), nest(encoded, observedState, stateComposite, resourceObject)...)
		return exchange{request: request, start: at(start), end: at(start + 5)}
	}
	for _, c := range []struct {
		reason string
		calls  []exchange
		want   int
	}{
		{"A call that fetches requirements is a part of its pass.", []exchange{call("a", 0), call("a", 20)}, 1},
		{"Another tag is another pass, however soon.", []exchange{call("a", 0), call("b", 20)}, 2},
		{"So is the same tag after a TTL.", []exchange{call("a", 0), call("a", 400)}, 2},
	} {
		var seen traffic
		for _, e := range c.calls {
			seen.record(e)
		}
		if got := seen.of("team").passes; got != c.want {
			t.Errorf("%s\nwant %d passes, got %d", c.reason, c.want, got)
		}
	}
}
