package install

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/google/cel-go/cel"
	lua "github.com/yuin/gopher-lua"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/test/awsproxy"
	"github.com/netclaim/netclaim/test/controlplane"
)

// A health is what each tool would show.
type health struct{ argo, flux string }

var (
	healthy     = health{"Healthy", "Current"}
	progressing = health{"Progressing", "InProgress"}
	degraded    = health{"Degraded", "Failed"}
	suspended   = health{"Suspended", "InProgress"}
)

func toLua(l *lua.LState, value any) lua.LValue {
	table := l.NewTable()
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			table.RawSetString(key, toLua(l, field))
		}
	case []any:
		for _, item := range value {
			table.Append(toLua(l, item))
		}
	case int64:
		return lua.LNumber(value)
	case bool:
		return lua.LBool(value)
	case string:
		return lua.LString(value)
	default:
		return lua.LNil
	}
	return table
}

func (s *site) readPatch(t *testing.T, name string, into any) {
	t.Helper()
	check(t, yaml.UnmarshalStrict(must(os.ReadFile(filepath.Join(s.root, "install", "gitops", name)))(t), into))
}

// argoHealth runs the script without Lua's string library, which Argo CD leaves out.
func (s *site) argoHealth(t *testing.T, o *object) string {
	t.Helper()
	var config corev1.ConfigMap
	s.readPatch(t, "argocd-cm.yaml", &config)
	l := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer l.Close()
	lua.OpenBase(l)
	l.SetGlobal("obj", toLua(l, o.Object))
	check(t, l.DoString(config.Data["resource.customizations.health.aws.netclaim.dev_"+o.GetKind()]))
	return l.GetField(l.Get(-1), "status").String()
}

type fluxCheck struct{ APIVersion, Kind, InProgress, Failed, Current string }

// fluxHealth tries the expressions in Flux's order.
func (s *site) fluxHealth(t *testing.T, o *object) string {
	t.Helper()
	var patch struct {
		Spec struct {
			Wait             bool
			HealthCheckExprs []fluxCheck
		}
	}
	s.readPatch(t, "flux.yaml", &patch)
	checks := patch.Spec.HealthCheckExprs
	c := checks[slices.IndexFunc(checks, func(c fluxCheck) bool { return c.APIVersion == o.GetAPIVersion() && c.Kind == o.GetKind() })]
	// No expression can name a status that is not there. Flux takes that error as a reason to wait.
	if o.Object["status"] == nil {
		return "InProgress"
	}
	env := must(cel.NewEnv(cel.Variable("metadata", cel.DynType), cel.Variable("status", cel.DynType)))(t)
	for _, step := range [][2]string{{c.InProgress, "InProgress"}, {c.Failed, "Failed"}, {c.Current, "Current"}} {
		expression, issues := env.Compile(step[0])
		check(t, issues.Err())
		result, _, err := must(env.Program(expression))(t).Eval(o.Object)
		check(t, err)
		if result.Value() == true {
			return step[1]
		}
	}
	return "InProgress"
}

func (s *site) shows(t *testing.T, o *object, want health) error {
	t.Helper()
	if got := (health{s.argoHealth(t, o), s.fluxHealth(t, o)}); got != want {
		observed, _, _ := unstructured.NestedInt64(o.Object, "status", "observedGeneration")
		return fmt.Errorf("%s shows as %v, want %v; it has observed generation %d of %d, and %s",
			controlplane.Name(o), got, want, observed, o.GetGeneration(), controlplane.ConditionsOf(o))
	}
	return nil
}

func (s *site) wantHealth(t *testing.T, o *object, want health) {
	t.Helper()
	check(t, s.shows(t, o, want))
}

func (s *site) waitForHealth(t *testing.T, o *object, want health) {
	t.Helper()
	eventually(t, func() error { return errors.Join(s.Refresh(t.Context(), o), s.shows(t, o, want)) })
}

func (s *site) testHealth(t *testing.T, claim *object) {
	s.shell(t, "kubectl create namespace argocd; kubectl -n argocd create configmap argocd-cm")
	s.shell(t, s.manual(t, "gitops.md", "Argo CD", "sh")[0])
	unclaimed := s.apply(t, `{apiVersion: aws.netclaim.dev/v1alpha1, kind: XNetwork, metadata: {name: shared},
		spec: {region: eu-west-1, availabilityZoneCount: 1, tiers: [{name: data, type: Isolated}]}}`)
	s.waitForHealth(t, s.apply(t, manifest("Network", "resting", "", "")), suspended)
	s.waitForHealth(t, unclaimed, healthy)
	s.shell(t, "kubectl annotate xnetwork shared aws.netclaim.dev/hold=incident")
	s.waitForHealth(t, unclaimed, suspended)
	composite := s.composite(t, claim)
	eventually(t, func() error {
		check(t, s.Refresh(t.Context(), composite))
		if got := s.argoHealth(t, composite); got != healthy.argo {
			return errors.New("the claim's composite shows as " + got)
		}
		return nil
	})

	t.Log("An edit that the function has not seen, under conditions that are all true and all claim to be current.")
	function := s.running["function-netclaim"].PID()
	if function == 0 {
		t.Fatal("the function is not running")
	}
	check(t, syscall.Kill(function, syscall.SIGSTOP))
	s.edit(t, claim, `spec: {availabilityZoneCount: 5}`)
	eventually(t, func() error {
		valid, err := s.Holds(t.Context(), claim, "Valid", metav1.ConditionTrue)
		if err == nil && valid.ObservedGeneration != claim.GetGeneration() {
			return errors.New("the edit has not been passed on")
		}
		return err
	})
	s.wantHealth(t, claim, progressing)

	t.Log("The same edit, refused.")
	check(t, syscall.Kill(function, syscall.SIGCONT))
	s.waitForHealth(t, claim, degraded)
	if conditions := controlplane.ConditionsOf(claim); conditions.Get("Valid").Status != "False" || conditions.Get("Ready").Status != "True" {
		t.Errorf("want a claim that is refused and still Ready, got %s", conditions)
	}

	t.Log("A resource that AWS refuses.")
	denied := awsproxy.Error{Status: http.StatusForbidden, Code: "UnauthorizedOperation", Message: "not allowed"}
	s.DefaultAccount.Set(func(b *awsproxy.Behaviour) {
		b.Faults = []awsproxy.Fault{{Action: "CreateSecurityGroup", Error: denied}}
	})
	s.edit(t, claim, `spec: {availabilityZoneCount: 2, securityGroups: [{name: web}]}`)
	s.waitForReason(t, claim, "Provisioned", "ResourceFailed")
	s.waitForHealth(t, claim, degraded)

	t.Log("An edit that waits for a subnet, which cannot go while its provider is stopped.")
	s.edit(t, claim, `spec: {securityGroups: null}`)
	s.waitForHealth(t, claim, healthy)
	s.Stop(controlplane.ProviderAWS)
	s.edit(t, claim, `spec: {availabilityZoneCount: 1}`)
	eventually(t, func() error {
		dying := func(o *object) bool { return o.GetKind() == "Subnet" && o.GetDeletionTimestamp() != nil }
		if !slices.ContainsFunc(must(s.List(t.Context(), "managed"))(t), dying) {
			return errors.New("no subnet is being deleted")
		}
		return nil
	})
	s.edit(t, claim, `spec: {availabilityZoneCount: 2}`)
	s.waitForReason(t, claim, "Provisioned", "EditWaiting")
	s.wantHealth(t, claim, progressing)
}
