package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

// A rendering is what two renders of a resource share. Names come from a UID that each makes up.
type rendering struct {
	APIVersion, Kind string
	Paused           bool
	ForProvider      map[string]any
}

// A renderer runs the commands of the docs with one release of Crossplane's command.
type renderer struct {
	program tools.Program
	// respell turns the docs' words into this release's, and flags are added to them.
	respell *strings.Replacer
	flags   []string
	// refusalFails says that a refused spec is an error.
	refusalFails bool
}

func toolPath(t *testing.T, p tools.Program) string {
	t.Helper()
	path, err := tools.Path(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// run returns the standard output, or both streams after an error.
func (r renderer) run(t *testing.T, command string) (string, error) {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), toolPath(t, r.program), slices.Concat(strings.Fields(r.respell.Replace(command)), r.flags)...)
	cmd.Dir, cmd.Env, cmd.Stderr = "../..", append(process.SafeEnv(), "HOME="+t.TempDir()), &stderr
	out, err := cmd.Output()
	if err != nil {
		return string(out) + stderr.String(), err
	}
	return string(out), nil
}

func (r renderer) render(t *testing.T, command string) map[string]rendering {
	t.Helper()
	out, err := r.run(t, command)
	if err != nil {
		t.Fatalf("cannot run %s: %v\n%s", command, err, out)
	}
	objects, err := controlplane.Decode(out)
	if err != nil {
		t.Fatal(err)
	}
	byKey := map[string]rendering{}
	for _, o := range objects[1:] {
		forProvider, _, _ := unstructured.NestedMap(o.Object, "spec", "forProvider")
		delete(forProvider, "groupName")
		paused := o.GetAnnotations()["crossplane.io/paused"] == "true"
		byKey[o.GetAnnotations()[keyAnnotation]] = rendering{o.GetAPIVersion(), o.GetKind(), paused, forProvider}
	}
	return byKey
}

// documentedRenders returns the arguments of each render command in the docs.
func documentedRenders(t *testing.T) []string {
	t.Helper()
	page, err := os.ReadFile("../../docs/guides/render.md")
	if err != nil {
		t.Fatal(err)
	}
	var commands []string
	for _, match := range regexp.MustCompile(`(?m)^crossplane (.*)$`).FindAllStringSubmatch(strings.ReplaceAll(string(page), "\\\n", ""), -1) {
		commands = append(commands, match[1])
	}
	if len(commands) != 4 {
		t.Fatalf("want four commands in the docs, got %q", commands)
	}
	return commands
}

// serveFunction starts the function, and returns a copy of the example's Function that names its address.
func serveFunction(t *testing.T) string {
	t.Helper()
	var port process.Port
	if err := process.Reserve(&port); err != nil {
		t.Fatal(err)
	}
	function := &process.Process{
		Path: toolPath(t, tools.Function), Args: []string{"--insecure", "--address", port.Address(), "--metrics-address="},
		Log: filepath.Join(t.TempDir(), "function.log"), Ready: port.Listening,
	}
	t.Cleanup(function.Kill)
	if err := function.Start(t.Context()); err != nil {
		t.Fatal(err)
	}
	example, err := os.ReadFile("../../examples/render/function.yaml")
	if err != nil {
		t.Fatal(err)
	}
	const runtime = "runtime: Development"
	if !bytes.Contains(example, []byte(runtime)) {
		t.Fatalf("the example's Function lacks %q", runtime)
	}
	target := runtime + `, render.crossplane.io/runtime-development-target: "` + port.Address() + `"`
	path := filepath.Join(t.TempDir(), "function.yaml")
	if err := os.WriteFile(path, bytes.Replace(example, []byte(runtime), []byte(target), 1), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEachRenderCommandRunsTheDocs(t *testing.T) {
	t.Parallel()
	commands, function := documentedRenders(t), serveFunction(t)
	firstPass, laterPass, withSettings, refusedSpec := commands[0], commands[1], commands[2], commands[3]
	respell := func(pairs ...string) *strings.Replacer {
		return strings.NewReplacer(append(pairs, "examples/render/function.yaml", function)...)
	}
	own := renderer{program: tools.Netclaim, respell: respell()}
	timeout := []string{"--timeout", env.Patience.String()}

	for _, r := range []renderer{
		{tools.CrossplaneCLI116, respell(), timeout, true},
		{tools.CrossplaneCLI120, respell("beta ", ""), timeout, true},
		{
			tools.CrossplaneCLI, respell("beta ", "", "--extra-resources", "--required-resources"),
			append([]string{"--crossplane-binary", toolPath(t, tools.Crossplane)}, timeout...), false,
		},
	} {
		t.Run(string(r.program), func(t *testing.T) {
			first := r.render(t, firstPass)
			kinds := map[string]int{}
			for _, o := range first {
				kinds[o.Kind]++
			}
			equal(t, "kinds", map[string]int{
				"VPC": 1, "InternetGateway": 1, "Subnet": 6, "RouteTable": 6, "Route": 6, "Address": 3, "NATGateway": 3,
				"SecurityGroup": 1, "SecurityGroupRule": 2,
			}, kinds)
			equal(t, "the first pass", own.render(t, "render examples/render/xnetwork.yaml"), first)
			equal(t, "which of the VPC and a subnet are paused", []bool{false, true}, []bool{first["vpc"].Paused, first[privateSubnet].Paused})

			subnet := r.render(t, laterPass)[privateSubnet]
			equal(t, "a subnet's VPC in a later pass", any("vpc-0123456789abcdef0"), subnet.ForProvider["vpcId"])
			equal(t, "whether it is paused", false, subnet.Paused)

			want := own.render(t, "render examples/render/xnetwork.yaml --settings examples/render/settings.yaml")
			equal(t, "a pass under the settings", want, r.render(t, withSettings))
			equal(t, "whether the settings change it", true, differ("", first, want) != nil)

			out, err := r.run(t, refusedSpec)
			equal(t, "whether a refusal is an error", r.refusalFails, err != nil)
			if err := lacks(strings.Join(strings.Fields(out), " "), "spec.region", "is not a region that the platform allows"); err != nil {
				t.Error(err)
			}
		})
	}
}
