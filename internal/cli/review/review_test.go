package review

import (
	"fmt"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/internal/cli/preview"
)

func TestACommentFitsGitHubAndStillBeginsWithTheWorst(t *testing.T) {
	var reports []preview.Report
	for i := range 500 {
		reports = append(reports, preview.Report{Name: fmt.Sprintf("%0200d", i), Problems: []string{strings.Repeat("é`", 9000)}})
	}
	reports = append(reports, preview.Report{Name: "prod", Edit: &preview.Edit{Deletes: true, Changes: []preview.Change{{Action: preview.Remove, Key: "vpc"}}}})
	got := string(Write(reports))
	if len(got) > 65536 || !strings.Contains(got, "--:|\n| `prod` | **deleted**") || !strings.Contains(got, "more networks. Run") {
		t.Errorf("got %d bytes:\n%.600s", len(got), got)
	}
}

func TestTextCannotCloseItsBlock(t *testing.T) {
	if got, want := block("a\n````\n@all"), "\n`````text\na\n````\n@all\n`````\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
