package tutorial

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A step is a bash block of a page, and the text block after it, if any, that shows its output.
type step struct{ commands, shown string }

var fence = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")

func readPage(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(clone, "docs", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func stepsOf(t *testing.T, page string) []step {
	t.Helper()
	var steps []step
	for _, block := range fence.FindAllStringSubmatch(page, -1) {
		switch language, text := block[1], block[2]; {
		case language == "bash":
			steps = append(steps, step{commands: text})
		case language == "text" && len(steps) > 0:
			steps[len(steps)-1].shown = text
		}
	}
	if len(steps) == 0 {
		t.Fatal("the page has no bash block")
	}
	return steps
}

// shows reports whether a page's text shows the output. In the text, ... stands for anything, and spacing is free.
func shows(text, output string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	parts := strings.Split(squeeze(text), "...")
	for i, part := range parts {
		parts[i] = regexp.QuoteMeta(strings.TrimSpace(part))
	}
	return regexp.MustCompile("^" + strings.Join(parts, ".*") + "$").MatchString(squeeze(output))
}
