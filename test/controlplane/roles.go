package controlplane

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/template"

	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/test/tools"
)

// CrossplaneUser is the ServiceAccount that Crossplane's chart runs it as.
const CrossplaneUser = "system:serviceaccount:" + Namespace + ":crossplane"

// Crossplane's RBAC manager would grant this for each XRD. It needs a fixed port, so planes do not run it.
const definitionsRole = `
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: netclaim:definitions
  labels: {rbac.crossplane.io/aggregate-to-crossplane: "true"}
rules:
- {apiGroups: [aws.netclaim.dev], resources: ["*"], verbs: ["*"]}
`

// installPolicies applies install/, and the roles that Crossplane has beside it on a real cluster.
func (p *Plane) installPolicies(ctx context.Context) error {
	if !p.options.WithInstall {
		return nil
	}
	roles, err := ChartRoles(ctx, p.options.Crossplane)
	if err != nil {
		return err
	}
	if _, err := p.ApplyYAML(ctx, roles+definitionsRole); err != nil {
		return err
	}
	return p.installFiles(ctx, filepath.Join(p.root, "install"))
}

// ChartRoles renders the roles and bindings of Crossplane's own chart, at its default values and without labels.
func ChartRoles(ctx context.Context, version tools.CrossplaneVersion) (string, error) {
	manifests, err := version.Manifests(ctx)
	if err != nil {
		return "", err
	}
	chart := filepath.Join(manifests, "charts", "crossplane")
	text, err := os.ReadFile(filepath.Join(chart, "values.yaml"))
	if err != nil {
		return "", fmt.Errorf("cannot read the chart's values: %w", err)
	}
	var values any
	if err := yaml.Unmarshal(text, &values); err != nil {
		return "", fmt.Errorf("cannot decode the chart's values: %w", err)
	}
	scope := map[string]any{"Values": values, "Release": map[string]string{"Namespace": Namespace}}
	nothing := func(...any) string { return "" }
	templates := template.New("crossplane.name").Funcs(template.FuncMap{"include": nothing, "indent": nothing})
	templates = template.Must(templates.Parse("crossplane"))

	var out strings.Builder
	for _, name := range []string{"clusterrole", "clusterrolebinding", "rbac-manager-clusterrole", "rbac-manager-clusterrolebinding"} {
		if _, err := templates.ParseFiles(filepath.Join(chart, "templates", name+".yaml")); err != nil {
			return "", fmt.Errorf("cannot read the chart: %w", err)
		}
		if err := templates.ExecuteTemplate(&out, name+".yaml", scope); err != nil {
			return "", fmt.Errorf("cannot render the chart: %w", err)
		}
		out.WriteString("\n---\n")
	}
	return out.String(), nil
}
