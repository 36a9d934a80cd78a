// Command simulate runs networks until they settle, and prints every object that the function
// asks for on the way. It serves test/schemas, whose module cannot import this one: provider-aws
// and the function SDK do not compile together.
//
// It reads a JSON list of fixtures, and writes a JSON list of their outcomes.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/object"
)

type fixture struct {
	Network  *structpb.Struct
	Provider string
	// Others are in the cluster too, and their kinds are installed.
	Others []*structpb.Struct
}

type outcome struct {
	Problems  []string
	Composite map[string]any
	// Versions holds, by key, each resource as first rendered and after every change.
	Versions map[string][]map[string]any
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	var fixtures []fixture
	if err := json.NewDecoder(os.Stdin).Decode(&fixtures); err != nil {
		return fmt.Errorf("cannot read the fixtures: %w", err)
	}
	outcomes := make([]outcome, len(fixtures))
	for i, s := range fixtures {
		var err error
		if outcomes[i], err = s.play(); err != nil {
			return fmt.Errorf("cannot settle %s: %w", object.From(s.Network).Name(), err)
		}
	}
	return json.NewEncoder(os.Stdout).Encode(outcomes)
}

func (s fixture) play() (outcome, error) {
	cluster := offline.New(object.From(s.Network), s.Provider)
	for _, other := range s.Others {
		o := object.From(other)
		cluster.Others, cluster.Installed = append(cluster.Others, o), append(cluster.Installed, o.Text("apiVersion")+"/"+o.Text("kind"))
	}
	versions, latest := map[string][]map[string]any{}, map[string]*structpb.Struct{}
	last, err := cluster.Settle(func(p offline.Pass) {
		for key, r := range p.Response.GetDesired().GetResources() {
			if !proto.Equal(latest[key], r.GetResource()) {
				versions[key], latest[key] = append(versions[key], r.GetResource().AsMap()), proto.CloneOf(r.GetResource())
			}
		}
	})
	return outcome{Problems: last.Problems(), Composite: cluster.Composite.Struct().AsMap(), Versions: versions}, err
}
