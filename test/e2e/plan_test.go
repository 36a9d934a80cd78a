package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/test/tools"
)

// planned returns what netclaim plan says that a spec would add, replace and remove in the cluster, by key.
func (s subject) planned(spec string) map[string]string {
	s.t.Helper()
	var fields map[string]any
	s.must(yaml.Unmarshal([]byte(spec), &fields))
	fields["providerConfigName"] = s.Namespace
	metadata := map[string]any{"name": s.o.GetName(), "namespace": s.Namespace}
	all, dir := []string{"*"}, s.t.TempDir()
	for name, content := range map[string]any{
		"claim.json":    map[string]any{"apiVersion": s.o.GetAPIVersion(), "kind": s.o.GetKind(), "metadata": metadata, "spec": fields},
		"observed.json": map[string]any{"apiVersion": "v1", "kind": "List", "items": s.providerObjects()},
		"settings.json": map[string]any{
			"apiVersion": "apiextensions.crossplane.io/v1beta1", "kind": "EnvironmentConfig", "metadata": map[string]any{"name": "netclaim"},
			"data": Settings{Access: []Access{{Namespaces: all, ProviderConfigs: all, Resources: all}}},
		},
	} {
		text, err := json.Marshal(content)
		s.must(err)
		s.must(os.WriteFile(filepath.Join(dir, name), text, 0o600))
	}
	command := exec.CommandContext(s.ctx, toolPath(s.t, tools.Netclaim),
		"plan", "claim.json", "--observed", "observed.json", "--settings", "settings.json", "-o", "json")
	var problems strings.Builder
	command.Dir, command.Stderr = dir, &problems
	out, err := command.Output()
	if err != nil {
		s.t.Fatalf("netclaim plan: %v: %s", err, &problems)
	}

	var report struct {
		Networks [1]struct {
			Edit struct {
				Changes []struct{ Action, Key string }
			}
		}
	}
	s.must(json.Unmarshal(out, &report))
	actions := map[string]string{}
	for _, c := range report.Networks[0].Edit.Changes {
		if c.Action != "change" {
			actions[c.Key] = c.Action
		}
	}
	return actions
}

// objectsByKey returns the UID of each of the network's resources.
func (s subject) objectsByKey() map[string]string {
	s.t.Helper()
	uids := map[string]string{}
	for _, o := range s.providerObjects() {
		uids[o.GetAnnotations()[keyAnnotation]] = string(o.GetUID())
	}
	return uids
}

// fates tells what became of the objects, in the words of netclaim plan.
func fates(before, after map[string]string) map[string]string {
	actions := map[string]string{}
	for key, uid := range after {
		if before[key] == "" {
			actions[key] = "add"
		} else if before[key] != uid {
			actions[key] = "replace"
		}
	}
	for key := range before {
		if after[key] == "" {
			actions[key] = "remove"
		}
	}
	return actions
}
