package survey

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/netclaim/netclaim/apis/provider/facts"
	namespaced "github.com/netclaim/netclaim/apis/provider/namespaced/v1alpha1"
	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
)

const keys = "[default]\naws_access_key_id = id\naws_secret_access_key = hush\n"

// A bench is a reconciler that plays AWS and the event recorder itself.
type bench struct {
	*reconciler
	t      *testing.T
	survey object
	clock  time.Time
	obs    facts.SurveyObservation
	err    error
	events []event.Reason
	// account is what STS answers, or empty if it fails.
	account      string
	accountCalls int
	sharedReads  int
}

func (b *bench) Read(context.Context, Access, facts.SurveyParameters) (facts.SurveyObservation, error) {
	return b.obs, b.err
}

func (b *bench) ReadShared(context.Context, Access, facts.SurveyParameters, time.Time) (facts.SurveyObservation, time.Time, error) {
	b.sharedReads++
	return b.obs, b.clock, b.err
}

func (b *bench) Account(context.Context, Access, string) (string, error) {
	b.accountCalls++
	if b.account == "" {
		return "", errors.New("STS is down")
	}
	return b.account, nil
}

func (b *bench) Event(_ runtime.Object, e event.Event)    { b.events = append(b.events, e.Reason) }
func (b *bench) WithAnnotations(...string) event.Recorder { return b }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newKube(t *testing.T, objects ...client.Object) client.Client {
	scheme := runtime.NewScheme()
	must(t, errors.Join(corev1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme), namespaced.AddToScheme(scheme)))
	return fake.NewClientBuilder().WithScheme(scheme).WithObjects(objects...).
		WithStatusSubresource(&v1alpha1.NetworkSurvey{}, &namespaced.NetworkSurvey{}).Build()
}

func config() *v1alpha1.ProviderConfig {
	return &v1alpha1.ProviderConfig{ObjectMeta: metav1.ObjectMeta{Name: "default"}, Spec: v1alpha1.ProviderConfigSpec{
		Credentials: v1alpha1.Credentials{Source: xpv2.CredentialsSourceSecret, SecretRef: &xpv2.SecretKeySelector{
			SecretReference: xpv2.SecretReference{Namespace: "system", Name: "aws"}, Key: "file",
		}},
	}}
}

func secret(file string) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "system", Name: "aws"}, Data: map[string][]byte{"file": []byte(file)}}
}

func inBothScopes(t *testing.T, test func(*testing.T, *bench)) {
	for name, empty := range map[string]object{"": &v1alpha1.NetworkSurvey{}, "team-a": &namespaced.NetworkSurvey{}} {
		t.Run("namespace="+name, func(t *testing.T) {
			o := empty.DeepCopyObject().(object)
			o.SetName("s")
			o.SetNamespace(name)
			o.SetGeneration(1)
			spec, _ := o.Parts()
			spec.ProviderConfigRef.Name = "default"
			spec.ForProvider = facts.SurveyParameters{Region: "eu-west-1", VPCID: "vpc-1", SubnetIDs: []string{"b", "a"}, Revision: "1"}
			b := &bench{t: t, survey: o, clock: time.Unix(1000, 0), obs: facts.SurveyObservation{InternetGatewayIDs: []string{"igw-1"}}}
			b.reconciler = &reconciler{
				kube: newKube(t, o, config(), secret(keys)), empty: empty, aws: b, record: b,
				poll: time.Minute, now: func() time.Time { return b.clock },
			}
			test(t, b)
		})
	}
}

// run takes a survey a second after the last, and returns the stored status.
func (b *bench) run() (*v1alpha1.SurveyStatus, time.Duration, error) {
	b.clock = b.clock.Add(time.Second)
	key := client.ObjectKeyFromObject(b.survey)
	result, err := b.Reconcile(b.t.Context(), reconcile.Request{NamespacedName: key})
	b.survey = b.empty.DeepCopyObject().(object)
	must(b.t, b.kube.Get(b.t.Context(), key, b.survey))
	_, status := b.survey.Parts()
	return status, result.RequeueAfter, err
}

func TestASurveyFollowsItsSpec(t *testing.T) {
	inBothScopes(t, func(t *testing.T, b *bench) {
		var waits []time.Duration
		var status *v1alpha1.SurveyStatus
		for i := range 4 {
			if i == 2 {
				spec, _ := b.survey.Parts()
				spec.ForProvider.Revision, b.obs = "2", facts.SurveyObservation{}
				b.survey.SetGeneration(2)
				must(t, b.kube.Update(t.Context(), b.survey))
			}
			s, wait, err := b.run()
			must(t, err)
			status, waits = s, append(waits, wait)
		}
		if diff := cmp.Diff([]time.Duration{secondLook, time.Minute, secondLook, time.Minute}, waits); diff != "" {
			t.Errorf("waits: -want +got:\n%s", diff)
		}
		want := facts.SurveyObservation{
			VPCID: "vpc-1", SubnetIDs: []string{"b", "a"}, Revision: "2",
			ObservedAt: new(metav1.Unix(1004, 0)), ValidUntil: new(metav1.Unix(1484, 0)), FirstObservedAt: new(metav1.Unix(1003, 0)),
		}
		if diff := cmp.Diff(want, status.AtProvider); diff != "" {
			t.Errorf("facts: -want +got:\n%s", diff)
		}
		if len(b.events) > 0 || len(b.survey.GetFinalizers()) > 0 {
			t.Errorf("got events %q and finalizers %q", b.events, b.survey.GetFinalizers())
		}
	})
}

func TestAFailureKeepsTheFactsAndRecovers(t *testing.T) {
	inBothScopes(t, func(t *testing.T, b *bench) {
		good, _, err := b.run()
		must(t, err)

		b.err = &Error{facts.ReasonThrottled, "slow down"}
		status, _, err := b.run()
		if err == nil {
			t.Error("no error asks for backoff")
		}
		for _, c := range status.Conditions {
			if c.Status != corev1.ConditionFalse || c.Reason != facts.ReasonThrottled || c.Message != "slow down" {
				t.Errorf("got %+v", c)
			}
		}
		if diff := cmp.Diff(good.AtProvider, status.AtProvider); diff != "" {
			t.Errorf("-good +kept:\n%s", diff)
		}
		version := b.survey.GetResourceVersion()
		if _, _, err := b.run(); err == nil || b.survey.GetResourceVersion() != version {
			t.Errorf("the same failure was written again, or lost: %v", err)
		}

		b.err = nil
		status, _, err = b.run()
		must(t, err)
		if c := status.GetCondition(xpv2.TypeReady); c.Status != corev1.ConditionTrue {
			t.Errorf("got %+v", c)
		}
		if diff := cmp.Diff([]event.Reason{facts.ReasonThrottled, "Recovered"}, b.events); diff != "" {
			t.Errorf("events: -want +got:\n%s", diff)
		}
	})
}

func TestAProviderConfigWakesOnlyItsSurveys(t *testing.T) {
	uses := func(name string) client.Object {
		return &v1alpha1.NetworkSurvey{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: v1alpha1.SurveySpec{ProviderConfigRef: v1alpha1.ProviderConfigReference{Name: name}}}
	}
	got := usersOf(newKube(t, uses("default"), uses("other")), &v1alpha1.NetworkSurveyList{})(t.Context(), config())
	if len(got) != 1 || got[0].Name != "default" {
		t.Errorf("woke %v", got)
	}
}

func TestResolveAccess(t *testing.T) {
	role := config()
	role.Spec = v1alpha1.ProviderConfigSpec{
		Credentials: v1alpha1.Credentials{Source: xpv2.CredentialsSourceInjectedIdentity},
		AssumeRole:  &v1alpha1.AssumeRole{RoleARN: "arn:role", ExternalID: "x"},
		Endpoint:    &v1alpha1.Endpoint{URL: "http://aws.test"},
	}
	type objects = []client.Object
	for name, tc := range map[string]struct {
		objects objects
		want    Access
		reason  string
	}{
		"keys":              {objects: objects{config(), secret(keys + "aws_session_token=a/b+c==")}, want: Access{Name: "default", AccessKeyID: "id", SecretAccessKey: "hush", SessionToken: "a/b+c=="}},
		"role and endpoint": {objects: objects{role}, want: Access{Name: "default", RoleARN: "arn:role", ExternalID: "x", Endpoint: "http://aws.test"}},
		"no ProviderConfig": {reason: facts.ReasonNoProviderConfig},
		"no Secret":         {objects: objects{config()}, reason: facts.ReasonNoCredentials},
		"empty Secret":      {objects: objects{config(), secret("")}, reason: facts.ReasonNoCredentials},
		"other profile":     {objects: objects{config(), secret(strings.Replace(keys, "default", "prod", 1))}, reason: facts.ReasonNoCredentials},
		"not a profile":     {objects: objects{config(), secret("hush")}, reason: facts.ReasonNoCredentials},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := resolveAccess(t.Context(), newKube(t, tc.objects...), "default")
			failure := &Error{}
			if err != nil && !errors.As(err, &failure) {
				t.Fatal(err)
			}
			if got != tc.want || failure.Reason != tc.reason || strings.Contains(failure.Message, "hush") {
				t.Errorf("got %+v and %+v", got, failure)
			}
		})
	}
}
