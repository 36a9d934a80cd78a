package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/netclaim/netclaim/internal/cli/preview"
)

const root = "../.."

// netclaim runs the command in process, and fails the test unless it succeeds.
func netclaim(tb testing.TB, stdin string, args ...string) string {
	tb.Helper()
	var stdout, stderr bytes.Buffer
	if exit := run(args, &console{strings.NewReader(stdin), &stdout, &stderr}); exit != 0 {
		tb.Fatalf("netclaim %s: exit status %d\n%s", strings.Join(args, " "), exit, &stderr)
	}
	return stdout.String()
}

func readFile(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

var (
	providerComment = regexp.MustCompile(`(?m)^# provider: (\S+)`)
	networkHeader   = regexp.MustCompile(`(?m)^apiVersion: aws\.netclaim\.dev/`)
	settingsHeader  = regexp.MustCompile(`(?m)^kind: EnvironmentConfig`)
)

func providerFlag(text string) []string {
	if named := providerComment.FindStringSubmatch(text); named != nil {
		return []string{"--provider", named[1]}
	}
	return nil
}

func TestEveryExampleRendersAndPlans(t *testing.T) {
	var files []string
	err := filepath.WalkDir(filepath.Join(root, "examples"), func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".yaml" && (filepath.Base(filepath.Dir(path)) == "examples" || networkHeader.MatchString(readFile(t, path))) {
			files = append(files, path)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d examples: %v", len(files), err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			with := func(args ...string) string {
				return netclaim(t, "", append(append(args, file), providerFlag(readFile(t, file))...)...)
			}
			if !strings.Contains(with("render"), "type: Valid") {
				t.Error("render printed no composite with conditions")
			}
			if with("plan") == "" || with("plan", "-o", "svg") == "" {
				t.Error("plan printed nothing")
			}
			var got struct{ Networks []preview.Report }
			if err := json.Unmarshal([]byte(with("plan", "--from", file, "-o", "json")), &got); err != nil {
				t.Fatal(err)
			}
			for _, r := range got.Networks {
				if r.Existing == nil && (r.Edit == nil || len(r.Edit.Changes)+len(r.Edit.Breaks) > 0) {
					t.Errorf("compared with itself, %s has the edit %+v", r.Name, r.Edit)
				}
			}
		})
	}
}

func TestPictureInTheDocsIsCurrent(t *testing.T) {
	got := netclaim(t, "", "plan", filepath.Join(root, "examples/basic.yaml"), "-o", "svg")
	if diff := cmp.Diff(readFile(t, filepath.Join(root, "docs/network.svg")), got); diff != "" {
		t.Errorf("run go generate ./cmd/netclaim: -docs +now\n%s", diff)
	}
}

var fence = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```$")

// eachPage runs a subtest for each page of the docs.
func eachPage(t *testing.T, check func(t *testing.T, page string)) {
	t.Helper()
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md", "examples/README.md"} {
		pages, err := filepath.Glob(filepath.Join(root, pattern))
		if err != nil || len(pages) == 0 {
			t.Fatalf("found no page for %s: %v", pattern, err)
		}
		for _, page := range pages {
			t.Run(strings.TrimPrefix(page, root+"/"), func(t *testing.T) { check(t, page) })
		}
	}
}

// eachBlock runs a subtest for each page, with the page's fenced blocks of one language.
func eachBlock(t *testing.T, language string, check func(t *testing.T, block string)) {
	t.Helper()
	eachPage(t, func(t *testing.T, page string) {
		for _, block := range fence.FindAllStringSubmatch(readFile(t, page), -1) {
			if block[1] == language {
				check(t, block[2])
			}
		}
	})
}

func TestManifestsInTheDocsAreAccepted(t *testing.T) {
	checked := 0
	eachBlock(t, "yaml", func(t *testing.T, block string) {
		if networkHeader.MatchString(block) && strings.Contains(block, "\nspec:") {
			netclaim(t, block, append([]string{"render", "-"}, providerFlag(block)...)...)
			checked++
		}
		if settingsHeader.MatchString(block) {
			// The example's own region or range may be outside these settings, so only their own problems count.
			var stderr bytes.Buffer
			run([]string{"render", filepath.Join(root, "examples/basic.yaml"), "--settings", "-"}, &console{strings.NewReader(block), &bytes.Buffer{}, &stderr})
			if strings.Contains(stderr.String(), "<stdin>") {
				t.Error(&stderr)
			}
		}
	})
	if checked == 0 {
		t.Error("the docs show no network")
	}
}
