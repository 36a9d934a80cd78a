package fn_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/object"
)

func TestEveryExampleIsAcceptedAndInTheIndex(t *testing.T) {
	t.Parallel()
	const folder = "../examples/"
	read := func(file string) []byte {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		return content
	}
	first := func(file string) object.Object {
		docs, err := manifest.Load(file, nil)
		if err != nil {
			t.Fatal(err)
		}
		return docs[0].Object
	}
	features, _ := filepath.Glob(folder + "*.yaml") // These patterns are sound.
	clusters, _ := filepath.Glob(folder + "clusters/*.yaml")
	index := read(folder + "README.md")
	for _, file := range append(features, clusters...) {
		problems := func(provider string) []string {
			n := &network{Cluster: offline.New(first(file), provider), t: t}
			n.Others = []object.Object{first(folder + "settings/settings.yaml"), first(folder + "settings/pool.yaml")}
			n.pass()
			return n.last.Problems()
		}
		if bytes.HasPrefix(read(file), []byte("# provider: upjet\n")) {
			lacking := problems("")
			wantFit(t, lacking, slices.Repeat([]string{"spec.…provider-aws cannot"}, max(len(lacking), 1))...)
			equal(t, file, problems("upjet"), nil)
		} else {
			equal(t, file, problems(""), nil)
		}
		equal(t, file+" is in the index", bytes.Contains(index, []byte("("+strings.TrimPrefix(file, folder)+")")), true)
	}
}
