package e2e

import (
	"strings"
	"testing"
)

// loseSettings deletes the fixture's own settings, and waits until the subject has noticed.
func (s subject) loseSettings() {
	s.t.Helper()
	s.Delete(clusterObject("apiextensions.crossplane.io/v1beta1", "EnvironmentConfig", s.Namespace))
	s.says("Valid", "InvalidSettings", "EnvironmentConfig "+s.Namespace+":", "is missing")
}

// mistypeSettings has the fixture's own Composition name settings that never were, and waits until the subject has noticed.
func (s subject) mistypeSettings() {
	s.t.Helper()
	s.Patch(clusterObject("apiextensions.crossplane.io/v1", "Composition", s.Namespace), `
		spec:
		  pipeline:
		  - step: network
		    functionRef: {name: function-netclaim}
		    input: {apiVersion: fn.netclaim.dev/v1alpha1, kind: Input, settings: typo}`)
	s.says("Valid", "InvalidSettings", "EnvironmentConfig typo:", "is missing")
}

func TestSettingsThatAreLostOrMistypedReleaseNoHeldNetwork(t *testing.T) {
	f := parallel(t)
	consumer := f.Apply(clusterScopedConsumer)
	s := f.build(f.ownSettings(consumerSettings) + isolated)
	s.waitRefusal("ClusterRole")
	xr, since := subject{f, s.composite()}, f.mark()
	f.Delete(f.Apply(`{apiVersion: v1, kind: Namespace, metadata: {name: $NAMESPACE}}`))
	xr.says("Provisioned", "DeletionBlocked", "in use by ClusterRole "+f.Namespace)
	soFar := xr.follow()

	xr.loseSettings()
	xr.mistypeSettings()
	f.ownSettings(strings.Replace(consumerSettings, "rbac.authorization.k8s.io/v1", "rbac.authorization.k8s.io/v9", 1))
	f.WaitFor(xr.o, "Valid", "True")
	f.Consistently(func() error { return differ("writes", nil, since().lines()) })
	equal(t, "the network's states", []string{"DeletionBlocked"}, soFar().reasons("Provisioned"))
	equal(t, "errors of passes", []string{""}, soFar().values(func(o *Object) string { return strings.TrimSuffix(syncedOf(o).Message, staleMark) }))

	f.Delete(consumer)
	s.waitErased()
}

func TestSettingsThatAreLostOrMistypedBuildNoRefusedClaim(t *testing.T) {
	f := parallel(t)
	const settings = "access: [{namespaces: [$NAMESPACE], providerConfigs: [$NAMESPACE]}], allowedRanges: [172.16.0.0/12]"
	s := subject{f, f.Claim("net", f.ownSettings(settings)+isolated)}
	s.says("Valid", "InvalidSpec", "spec.cidrBlock", "172.16.0.0/12")
	soFar := s.follow()

	s.loseSettings()
	s.mistypeSettings()
	f.ownSettings(settings)
	s.says("Valid", "InvalidSpec", "spec.cidrBlock", "172.16.0.0/12")
	equal(t, "the network's states", []string{"NothingBuilt"}, soFar().reasons("Provisioned"))
	equal(t, "managed resources", nil, namesOf(s.providerObjects()))
	equal(t, "writes", nil, f.writeLog().lines())
}
