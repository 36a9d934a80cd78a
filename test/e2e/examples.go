package e2e

import (
	"path/filepath"

	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
)

// Example returns the spec of a file in examples, as Claim takes it, less the named fields.
func (f *Fixture) Example(file string, without ...string) string {
	f.t.Helper()
	objects, err := controlplane.ReadFiles(f.examplePath(file))
	f.must(err)
	spec := objects[0].Object["spec"].(map[string]any)
	for _, field := range without {
		delete(spec, field)
	}
	text, err := yaml.Marshal(spec)
	f.must(err)
	return string(text)
}

func (f *Fixture) examplePath(file string) string {
	f.t.Helper()
	root, err := tools.Root()
	f.must(err)
	return filepath.Join(root, "examples", file)
}
