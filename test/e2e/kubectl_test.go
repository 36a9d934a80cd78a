package e2e

import (
	"os/exec"
	"regexp"
	"strings"

	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

var (
	kubectlCommand = regexp.MustCompile(`kubectl (annotate .+)`)
	columnName     = regexp.MustCompile(`\S+ *`)
)

// kubectl runs the real program in the fixture's namespace, and returns what it prints.
func (f *Fixture) kubectl(args ...string) string {
	f.t.Helper()
	path, err := tools.Path(f.ctx, tools.Kubectl)
	f.must(err)
	cmd := exec.CommandContext(f.ctx, path, append([]string{"--namespace", f.Namespace}, args...)...)
	cmd.Env = append(process.SafeEnv(), "KUBECONFIG="+f.Plane.Kubeconfig, "HOME="+f.t.TempDir())
	var warnings strings.Builder
	cmd.Stderr = &warnings
	out, err := cmd.Output()
	if err != nil {
		f.t.Fatalf("cannot run kubectl %s: %v\n%s", strings.Join(args, " "), err, &warnings)
	}
	return string(out)
}

// followAdvice runs the kubectl command in a condition's message.
func (f *Fixture) followAdvice(message string) {
	f.t.Helper()
	command := kubectlCommand.FindStringSubmatch(message)
	if command == nil {
		f.t.Fatalf("want a kubectl command in: %s", message)
	}
	f.kubectl(strings.Fields(command[1])...)
}

// rowShows fails the test unless the subject's row in kubectl get has these values under these headings.
func (s subject) rowShows(want map[string]string) {
	s.t.Helper()
	table := s.kubectl("get", s.o.GetKind(), s.o.GetName())
	header, row, _ := strings.Cut(table, "\n")
	got := map[string]string{}
	// A cell may be empty, so it is found by its place under the heading.
	for _, span := range columnName.FindAllStringIndex(header, -1) {
		if name := strings.TrimSpace(header[span[0]:span[1]]); want[name] != "" {
			got[name], _, _ = strings.Cut(row[span[0]:], " ")
		}
	}
	equal(s.t, "the row of\n"+table, want, got)
}
