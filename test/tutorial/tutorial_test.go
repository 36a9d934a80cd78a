package tutorial

import (
	"strings"
	"testing"
)

func TestTheTutorialPrintsWhatItShows(t *testing.T) {
	t.Parallel()
	page := readPage(t, "tutorial.md")
	if !strings.Contains(page, demoIsUp) {
		t.Errorf("the tutorial does not tell its reader to wait for %q", demoIsUp)
	}

	// Later steps use the variables of earlier ones, so all run in one shell.
	const separator = "=== next step ==="
	steps := stepsOf(t, page)
	var commands []string
	for _, s := range steps {
		commands = append(commands, s.commands)
	}
	out, err := terminal(t, strings.Join(commands, "echo "+separator+"\n")).CombinedOutput()

	for i, output := range strings.Split(string(out), separator+"\n") {
		s := steps[i]
		t.Logf("\n%s\n%s", s.commands, output)
		if s.shown != "" && !shows(s.shown, output) {
			t.Errorf("for the step above, the tutorial shows:\n%s", s.shown)
		}
	}
	if err != nil {
		t.Errorf("the last step above failed: %v", err)
	}
}
