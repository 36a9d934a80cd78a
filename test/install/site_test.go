package install

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/crane"
	"github.com/google/go-containerregistry/pkg/registry"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

type object = controlplane.Object

var patience = flag.Duration("patience", controlplane.Patience, "How long to wait for any one thing.")

const serviceAccounts = "system:serviceaccount:" + controlplane.Namespace + ":"

// A site is a cluster with Crossplane and provider-aws, a registry, and a folder to run commands in.
type site struct {
	*controlplane.Plane
	root, dir string
	// registry is the host and path that netclaim is pushed to.
	registry string
	// team has the rights of an app team.
	team client.Client
	// running holds the program of each package that has one, by kind.
	running map[string]*process.Process
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, holds func() error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), *patience)
	defer cancel()
	check(t, controlplane.Until(ctx, holds))
}

// Every pull of an AWS provider goes to the loopback registry.
const mirror = `
apiVersion: pkg.crossplane.io/v1beta1
kind: ImageConfig
metadata: {name: mirror}
spec:
  matchImages: [{prefix: xpkg.crossplane.io}]
  rewriteImage: {prefix: %q}
`

// A stand-in only meets a dependency. The plane runs the real provider-aws, and since no package
// owns its CRDs, Crossplane's rights to them come from install/ alone.
const standIn = `{apiVersion: meta.pkg.crossplane.io/v1, kind: Provider, metadata: {name: stand-in}}`

func newSite(t *testing.T, version tools.CrossplaneVersion) *site {
	t.Helper()
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	host := server.Listener.Addr().String()
	for _, provider := range []string{"provider-aws:v0.58.0", "provider-aws-ec2:v2.6.0"} {
		image := must(crane.Image(map[string][]byte{"package.yaml": []byte(standIn)}))(t)
		check(t, crane.Push(image, host+"/crossplane-contrib/"+provider))
	}

	s := &site{root: must(tools.Root())(t), dir: t.TempDir(), registry: host + "/acme/net_works.v1", running: map[string]*process.Process{}}
	check(t, os.Symlink(filepath.Join(s.root, "install"), filepath.Join(s.dir, "install")))
	chart := filepath.Join(s.dir, "chart.yaml")
	check(t, os.WriteFile(chart, []byte(must(controlplane.ChartRoles(t.Context(), version))(t)+fmt.Sprintf(mirror, host)), 0o600))

	logs := filepath.Join(s.root, "bin", "logs", fmt.Sprintf("install-%s-%d", version, os.Getpid()))
	s.Plane = must(controlplane.Start(t.Context(), controlplane.Options{
		Crossplane:          version,
		LogDir:              logs,
		Without:             []controlplane.Component{controlplane.Function},
		WithoutProviderCRDs: true,
		WithoutDefinitions:  true,
		Manifests:           []string{chart},
		Users:               map[controlplane.Component]string{controlplane.Crossplane: controlplane.CrossplaneUser},
		ProviderAWSRate:     50,
		ProviderAWSPoll:     5 * time.Second,
	}))(t)
	t.Cleanup(func() {
		if t.Failed() {
			s.logWarnings(t)
		}
		for _, p := range s.running {
			p.Kill()
		}
		check(t, s.Close())
		if t.Failed() {
			t.Logf("The plane's logs are in %s", logs)
			return
		}
		check(t, os.RemoveAll(logs))
	})
	s.team = must(s.ClientAs("developer", "team-a"))(t)
	return s
}

func (s *site) logWarnings(t *testing.T) {
	t.Helper()
	var events corev1.EventList
	err := s.Client.List(context.WithoutCancel(t.Context()), &events, client.MatchingFields{"type": corev1.EventTypeWarning})
	if err != nil {
		t.Log(err)
	}
	slices.SortFunc(events.Items, func(a, b corev1.Event) int { return a.LastTimestamp.Compare(b.LastTimestamp.Time) })
	const shown = 20
	for _, e := range events.Items[max(0, len(events.Items)-shown):] {
		t.Logf("%s/%s: %s", e.InvolvedObject.Kind, e.InvolvedObject.Name, e.Message)
	}
}

// installing has sites take turns. They build into the same folder, and the RBAC manager has no setting for its
// metrics, and exits unless their port is free.
var installing sync.Mutex

// beginInstall runs the RBAC manager, until the function that it returns is called.
func (s *site) beginInstall(t *testing.T) (end func()) {
	t.Helper()
	installing.Lock()
	manager := &process.Process{Args: []string{"rbac", "start"}}
	end = sync.OnceFunc(func() {
		manager.Kill()
		installing.Unlock()
	})
	t.Cleanup(end)
	manager.Path = must(tools.Path(t.Context(), s.CrossplaneVersion().Core()))(t)
	manager.Env = []string{"KUBECONFIG=" + must(s.KubeconfigAs(serviceAccounts+"rbac-manager"))(t)}
	check(t, must(net.Listen("tcp", "127.0.0.1:8080"))(t).Close())
	s.start(t, "rbac-manager", manager)
	return end
}

// start runs a program in place of the last one of that name.
func (s *site) start(t *testing.T, name string, p *process.Process) {
	t.Helper()
	if old := s.running[name]; old != nil {
		old.Stop()
	}
	p.Log, s.running[name] = filepath.Join(s.LogDir, name+".log"), p
	check(t, p.Start(t.Context()))
}

// manual returns the code blocks of a language under a heading of a page.
func (s *site) manual(t *testing.T, page, heading, language string) []string {
	t.Helper()
	_, section, _ := strings.Cut(string(must(os.ReadFile(filepath.Join(s.root, "docs/guides", page)))(t)), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	var blocks []string
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(section, -1) {
		blocks = append(blocks, block[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("%s has no %s block under %q", page, language, heading)
	}
	return blocks
}

// shell runs commands as the administrator, and returns what they print.
func (s *site) shell(t *testing.T, script string) string {
	t.Helper()
	kubectl := must(tools.Path(t.Context(), tools.Kubectl))(t)
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
	cmd.Dir = s.dir
	cmd.Env = append(process.SafeEnv(), "HOME="+s.dir, "KUBECONFIG="+s.Kubeconfig, "PATH="+filepath.Dir(kubectl)+":"+os.Getenv("PATH"))
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("cannot run %s: %v\n%s", script, err, out)
	}
	return string(out)
}

// push runs the manual's command. Of two values for a variable, make takes the last.
func (s *site) push(t *testing.T, version string) {
	t.Helper()
	args := append(strings.Fields(s.manual(t, "install.md", "Push the packages", "sh")[0]),
		"REGISTRY="+s.registry, "VERSION="+version, "ARCHITECTURES="+runtime.GOARCH, "DIST="+filepath.Join(s.dir, "dist"))
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Dir = s.root
	// The user's registry credentials are not for the test's registry.
	check(t, os.WriteFile(filepath.Join(s.dir, "config.json"), []byte("{}"), 0o600))
	cmd.Env = append(os.Environ(), "DOCKER_CONFIG="+s.dir)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("cannot push %s: %v\n%s", version, err, out)
	}
}

func decode(t *testing.T, manifest string) *object {
	t.Helper()
	return must(controlplane.Decode(manifest))(t)[0]
}

func (s *site) apply(t *testing.T, manifests string) *object {
	t.Helper()
	return must(s.ApplyYAML(t.Context(), manifests))(t)[0]
}

func merge(t *testing.T, patch string) client.Patch {
	t.Helper()
	return client.RawPatch(types.MergePatchType, must(yaml.YAMLToJSON([]byte(patch)))(t))
}

// waitFor waits until o's condition is true.
func (s *site) waitFor(t *testing.T, o *object, condition string) {
	t.Helper()
	eventually(t, func() error {
		_, err := s.Holds(t.Context(), o, condition, metav1.ConditionTrue)
		return err
	})
}

// waitForReason waits until o's condition has the reason.
func (s *site) waitForReason(t *testing.T, o *object, condition, reason string) {
	t.Helper()
	eventually(t, func() error {
		check(t, s.Refresh(t.Context(), o))
		if conditions := controlplane.ConditionsOf(o); conditions.Get(condition).Reason != reason {
			return fmt.Errorf("%s has no %s with the reason %s: %s", controlplane.Name(o), condition, reason, conditions)
		}
		return nil
	})
}
