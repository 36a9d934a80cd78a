package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

// prose returns a page without its code blocks, in which a comment would pass for a heading.
func prose(t *testing.T, page string) string {
	t.Helper()
	return fence.ReplaceAllString(readFile(t, page), "")
}

// anchors returns the anchors that GitHub gives the headings of a page.
func anchors(t *testing.T, page string) map[string]bool {
	t.Helper()
	found := map[string]bool{}
	for _, match := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		name := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-")
		anchor := name
		for n := 1; found[anchor]; n++ {
			anchor = fmt.Sprintf("%s-%d", name, n)
		}
		found[anchor] = true
	}
	return found
}

func TestLinksInTheDocsResolve(t *testing.T) {
	checked := 0
	eachPage(t, func(t *testing.T, page string) {
		for _, match := range link.FindAllStringSubmatch(prose(t, page), -1) {
			if strings.Contains(match[1], "://") {
				continue
			}
			checked++
			path, anchor, _ := strings.Cut(match[1], "#")
			target := page
			if path != "" {
				target = filepath.Join(filepath.Dir(page), path)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: no such file", match[1])
				continue
			}
			if anchor != "" && filepath.Ext(target) == ".md" && !anchors(t, target)[anchor] {
				t.Errorf("%s: no such heading", match[1])
			}
		}
	})
	if checked == 0 {
		t.Error("the docs have no link")
	}
}
