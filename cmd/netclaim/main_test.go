package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/cli/preview"
	"github.com/netclaim/netclaim/internal/object"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"netclaim": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: os.Getenv("UPDATE_SCRIPTS") != "",
		Setup: func(env *testscript.Env) error {
			// The race detector otherwise keeps each run alive for a second.
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "edit": edit, "managed": writeManaged, "answer": answer},
	})
}

// status N ARGS... runs netclaim and checks its exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	if err := ts.Exec("netclaim", args[1:]...); err == nil || err.Error() != "exit status "+args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// edit FROM TO OLD NEW copies a file with a text replaced. In both, \n is a line break.
func edit(ts *testscript.TestScript, _ bool, args []string) {
	text, breaks := ts.ReadFile(args[0]), strings.NewReplacer(`\n`, "\n")
	was, now := breaks.Replace(args[2]), breaks.Replace(args[3])
	if !strings.Contains(text, was) {
		ts.Fatalf("%s has no %q", args[0], args[2])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(strings.ReplaceAll(text, was, now)), 0o600))
}

// answer FROM TO copies render's output with only an external name and conditions added to each resource.
func answer(ts *testscript.TestScript, _ bool, args []string) {
	docs := strings.Split(ts.ReadFile(args[0]), "---\n")
	for i, d := range docs {
		if strings.Contains(d, "forProvider") {
			docs[i] = strings.Replace(d, "  annotations:\n", fmt.Sprintf("  annotations:\n    crossplane.io/external-name: id-%d\n", i), 1) +
				`status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}]}` + "\n"
		}
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(strings.Join(docs, "---\n")), 0o600))
}

// writeManaged is the command managed FROM TO PROVIDER. It writes what `kubectl get managed -o json` would, once
// the networks of a file are built: with names and UIDs that the command cannot
// guess, with fields that providers have filled in, and with no Usages.
func writeManaged(ts *testscript.TestScript, _ bool, args []string) {
	docs, err := manifest.Load(ts.MkAbs(args[0]), nil)
	ts.Check(err)
	networks, err := preview.Networks(docs, args[2])
	ts.Check(err)
	var items []object.Object
	for _, n := range networks {
		c := offline.New(n.Object, args[2])
		c.Now = c.Now.AddDate(5, 0, 0)
		c.Installed = []string{"netclaim.dev/v1alpha1/AddressPool"}
		c.Composite.Get("metadata").Set("uid", "uid-of-"+n.Name())
		if c.Claim != nil {
			c.Composite.Get("metadata").Set("name", n.Name()+"-x7k2p")
		}
		_, err := c.Settle(nil)
		ts.Check(err)
		for _, o := range c.All() {
			if wanted := o.Get("spec", "forProvider"); wanted != nil {
				wanted.Set("filledIn", "by the provider")
				if tags := wanted.Get("tags"); tags != nil {
					tags.Set("crossplane-name", o.Name())
				}
				items = append(items, o)
			}
		}
	}
	data, err := json.Marshal(object.New("v1", "List").SetList("items", items...).Struct().AsMap())
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), data, 0o600))
}
