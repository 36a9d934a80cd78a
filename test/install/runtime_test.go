package install

import (
	"archive/tar"
	"bytes"
	"crypto/x509"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-containerregistry/pkg/crane"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

// There is no kubelet, so the test is the package runtime: it takes each program out of the image
// that the package manager chose, and runs it.

// revision waits for the package manager to install a version of a package.
func (s *site) revision(t *testing.T, kind, name, version string) (revision *object) {
	t.Helper()
	image := s.registry + "/" + name + ":" + version
	eventually(t, func() error {
		list := &unstructured.UnstructuredList{}
		list.SetAPIVersion("pkg.crossplane.io/v1")
		list.SetKind(kind + "RevisionList")
		check(t, s.Client.List(t.Context(), list))
		i := slices.IndexFunc(list.Items, func(o object) bool {
			return controlplane.Field(&o, "spec", "image") == image && controlplane.Field(&o, "spec", "desiredState") == "Active"
		})
		if i < 0 {
			return errors.New("no active revision has the image " + image)
		}
		revision = &list.Items[i]
		return nil
	})
	if s.CrossplaneVersion() == tools.V120 {
		if name := controlplane.Field(revision, "spec", "tlsServerSecretName"); name != "" {
			s.apply(t, fmt.Sprintf(certificate, name))
		}
		s.waitFor(t, revision, "Healthy")
		return revision
	}
	if kind != "Configuration" {
		check(t, s.Client.Status().Patch(t.Context(), revision, merge(t, `status: {tlsServerSecretName: crossplane-tls-server}`)))
	}
	s.waitFor(t, revision, "RevisionHealthy")
	return revision
}

// The package manager installs nothing until the runtime has given it a certificate. It is for webhooks, and netclaim has none.
const certificate = `{apiVersion: v1, kind: Secret, metadata: {namespace: crossplane-system, name: %s}, stringData: {tls.crt: unused}}`

// unpack returns the path of a copy of the image's entry point, and the image's files.
func (s *site) unpack(t *testing.T, revision *object) (string, map[string][]byte) {
	t.Helper()
	image := must(crane.Pull(controlplane.Field(revision, "spec", "image")))(t)
	files := map[string][]byte{}
	contents := mutate.Extract(image)
	defer contents.Close()
	for archive := tar.NewReader(contents); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		check(t, err)
		if header.Mode&0o006 != 0o004 {
			t.Errorf("%s has the mode %o: the image's user should be able to read it and not to write it", header.Name, header.Mode)
		}
		files["/"+header.Name] = must(io.ReadAll(archive))(t)
	}

	config := must(image.ConfigFile())(t).Config
	if config.User != "65532:65532" {
		t.Errorf("%s runs as %q, which is not a number other than root's", revision.GetName(), config.User)
	}
	program := files[config.Entrypoint[0]]
	if slices.ContainsFunc(must(elf.NewFile(bytes.NewReader(program)))(t).Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		t.Errorf("%s needs a dynamic linker, and its image has none", revision.GetName())
	}
	path := filepath.Join(s.dir, revision.GetName())
	check(t, os.WriteFile(path, program, 0o700))
	return path, files
}

func (s *site) markRunning(t *testing.T, revision *object) {
	t.Helper()
	if s.CrossplaneVersion() == tools.V120 {
		return // It has no condition for the runtime alone.
	}
	healthy := must(runtime.DefaultUnstructuredConverter.ToUnstructured(&metav1.Condition{
		Type: "RuntimeHealthy", Status: metav1.ConditionTrue, Reason: "HealthyPackageRevision", LastTransitionTime: metav1.Now(),
	}))(t)
	eventually(t, func() error {
		check(t, s.Refresh(t.Context(), revision))
		conditions, _, _ := unstructured.NestedSlice(revision.Object, "status", "conditions")
		check(t, unstructured.SetNestedSlice(revision.Object, append(conditions, healthy), "status", "conditions"))
		return s.Client.Status().Update(t.Context(), revision)
	})
}

func (s *site) runFunction(t *testing.T, version string) {
	t.Helper()
	revision := s.revision(t, "Function", "function-netclaim", version)
	path, _ := s.unpack(t, revision)
	var port process.Port
	check(t, process.Reserve(&port))
	s.start(t, "function-netclaim", &process.Process{
		Path: path, Args: []string{"--address", port.Address(), "--metrics-address="},
		Env: []string{"TLS_SERVER_CERTS_DIR=" + s.ServerCerts}, Ready: port.Listening,
	})
	check(t, s.Client.Status().Patch(t.Context(), revision, merge(t, `status: {endpoint: "passthrough:///localhost:`+port.String()+`"}`)))
	s.markRunning(t, revision)
}

// Nothing runs this Deployment. The RBAC manager binds the provider's role to its ServiceAccount.
const providerDeployment = `
apiVersion: apps/v1
kind: Deployment
metadata:
  name: %[1]s
  namespace: crossplane-system
  ownerReferences: [{apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, name: %[1]s, uid: %[2]s, controller: true}]
spec:
  selector: {matchLabels: {revision: %[1]s}}
  template:
    metadata: {labels: {revision: %[1]s}}
    spec:
      serviceAccountName: %[1]s
      containers: [{name: package-runtime, image: unused}]
`

func (s *site) runProvider(t *testing.T, version string) {
	t.Helper()
	revision := s.revision(t, "Provider", "provider-netclaim", version)
	path, files := s.unpack(t, revision)
	if !x509.NewCertPool().AppendCertsFromPEM(files["/etc/ssl/certs/ca-certificates.crt"]) {
		t.Error("the provider's image has no CA certificates where Go looks for them")
	}

	s.apply(t, fmt.Sprintf(providerDeployment, revision.GetName(), revision.GetUID()))
	eventually(t, func() error {
		// The role gains the provider's own kinds later, and the RBAC manager must not be stopped before that.
		meta := metav1.ObjectMeta{Name: "crossplane:provider:" + revision.GetName() + ":system"}
		role, binding := &rbacv1.ClusterRole{ObjectMeta: meta}, &rbacv1.ClusterRoleBinding{ObjectMeta: meta}
		opensSurveys := func(r rbacv1.PolicyRule) bool { return slices.Contains(r.Resources, "networksurveys") }
		if err := s.Refresh(t.Context(), role); err != nil || !slices.ContainsFunc(role.Rules, opensSurveys) {
			return errors.Join(errors.New("the provider's role lacks its kinds"), err)
		}
		if err := s.Refresh(t.Context(), binding); err != nil || len(binding.Subjects) == 0 {
			return errors.Join(errors.New("the provider's role is not bound"), err)
		}
		return nil
	})
	var health process.Port
	check(t, process.Reserve(&health))
	s.start(t, "provider-netclaim", &process.Process{
		Path: path, Args: []string{"--metrics-address=0", "--health-address", health.Address()},
		Env: []string{"KUBECONFIG=" + must(s.KubeconfigAs(serviceAccounts+revision.GetName()))(t)}, Ready: health.Serving("/readyz"),
	})
	s.markRunning(t, revision)
}
