package fn_test

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/netclaim/netclaim/internal/function/managed"
)

func TestOversizedNetworksAreRefused(t *testing.T) {
	t.Parallel()
	wantRefusals(t, upjetClaim, []refusal{
		{manyRules(9, 50), "spec: …more than 400 resources; use fewer"},
		{manyRules(21, 50), "spec.securityGroups: …more than 1000 rules…a prefix list"},
		{manyRules(1, 50) + ", tags: {" + many(30, "k%d: "+strings.Repeat("v", 256)) + "}", "spec.tags: …the limit is 256; use fewer or shorter tags"},
		{"endpoints: [" + many(7, "{service: s%d0, policy: '\""+strings.Repeat("x", 20000)+"\"'}") + "]", "spec: …larger than 128 KiB"},
	})
	long := claim
	long.name = strings.Repeat("n", 64)
	wantRefusals(t, long, []refusal{{"", "metadata.name: …63"}})

	n := claim.start(t, many(5000, "field%d: 1"))
	n.pass()
	if got := len(n.Composite.Condition("Valid").Message()); got == 0 || got > 32<<10 {
		t.Errorf("the message about 5000 unknown fields has %d bytes, and a condition holds 32 KiB", got)
	}
}

func TestTheLongestNamesGiveValidObjectNames(t *testing.T) {
	t.Parallel()
	long := claim
	long.name = strings.Repeat("n", 63)
	seen := map[string]bool{}
	for _, o := range long.build(t, "tiers: [{name: "+strings.Repeat("t", 32)+", type: Public}]").All() {
		if o.Annotation(managed.AnnotationKey) != "" && (len(o.Name()) > 63 || seen[o.Name()]) {
			t.Errorf("the name %s is too long, or used twice", o.Name())
		}
		seen[o.Name()] = true
	}
}

func TestTheLargestNetworkFitsAMessage(t *testing.T) {
	t.Parallel()
	n := upjetClaim.build(t, manyRules(7, 50)+", tags: {"+many(8, "key-%d: "+strings.Repeat("v", 50))+"}")
	if size := max(proto.Size(n.last.Request), proto.Size(n.last.Response)); len(n.aws) < 380 || size > 2<<20 {
		t.Errorf("%d resources take %d bytes; half of 4 MiB must be left for what the API server adds", len(n.aws), size)
	}
}
