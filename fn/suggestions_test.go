package fn_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/netclaim/netclaim/internal/function/report"
)

// suggested matches the value that a refusal ends by offering for its field.
var suggested = regexp.MustCompile(`(?:did you mean "([^"{]+)"\?|like "([^"]+)"|(?:like|such as|use|write) (\S*[0-9./:]\S*?)(?:,? or .*)?)$`)

var pathStep = regexp.MustCompile(`\[[^]]*]|[^.[]+`)

// wantSuggestionsAccepted follows each suggestion of the last refusal, and wants the field to be sound then.
// Every table of refusals goes through it. It returns how many it has followed.
func (n *network) wantSuggestionsAccepted(spec string) (followed int) {
	n.t.Helper()
	for _, problem := range n.last.Verdict.Problems {
		match := suggested.FindStringSubmatch(problem.Message)
		if match == nil {
			continue
		}
		value, manifest := strings.Join(match[1:], ""), n.flavour.manifest(n.t, spec)
		field := follow(manifest.Value(), pathStep.FindAllString(problem.Field, -1), value, problem)
		fixed := n.flavour.start(n.t, "", open)
		fixed.Edit(manifest)
		fixed.pass()
		if i := slices.IndexFunc(fixed.last.Verdict.Problems, func(p report.Problem) bool { return p.Field == field }); i >= 0 {
			n.t.Errorf("%s\nsuggests %s, which is refused in turn: %s", problem.Message, value, fixed.last.Verdict.Problems[i])
		}
		followed++
	}
	return followed
}

// follow puts the suggestion in the place that a problem names, and returns the path of what it has written.
func follow(v *structpb.Value, steps []string, suggestion string, problem report.Problem) string {
	name := strings.Trim(steps[0], "[]")
	list, fields := v.GetListValue().GetValues(), v.GetStructValue().GetFields()
	index, _ := strconv.Atoi(name)
	value := structpb.NewStringValue(suggestion)
	if number, err := strconv.Atoi(suggestion); err == nil {
		value = structpb.NewNumberValue(float64(number))
	}
	switch {
	case len(steps) > 1 && list != nil:
		return follow(list[index], steps[1:], suggestion, problem)
	case len(steps) > 1:
		return follow(fields[name], steps[1:], suggestion, problem)
	case list != nil:
		list[index] = value
	case strings.Contains(problem.Message, "unknown field"):
		fields[suggestion] = fields[name]
		delete(fields, name)
	default:
		fields[name] = value
	}
	return problem.Field
}

func TestSuggestionsAreFollowed(t *testing.T) {
	t.Parallel()
	for _, spec := range []string{
		"cidrBlock: 10.0.0.0/8", "cidrBlock: 10.0.0.1/16", "cidrBlock: null", "region: eu-west1", "availabilityZones: [us-east-1a]",
		"availabilityZoneCont: 2", "transitGateway: {id: hub}", "vpnGateway: {amazonSideAsn: 1}", "egress: {tier: pubic}",
		"tiers: [{name: a, type: Isolated, within: 10.0.0.0/22}]", "tiers: [{name: a, type: Isolated, within: 192.168.0.0/20}]",
		"flowLogs: {destinationArn: logs}", "flowLogs: {destinationArn: 'arn:aws-cn:s3:::logs'}", "flowLogs: {format: srcaddr}",
	} {
		n := upjetClaim.start(t, spec, open)
		n.pass()
		if n.wantSuggestionsAccepted(spec) == 0 {
			t.Errorf("%s: found no suggestion in %q", spec, n.last.Problems())
		}
	}
}
