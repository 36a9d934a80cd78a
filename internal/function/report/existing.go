package report

import (
	"cmp"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/consumer"
	networkspec "github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/verify"
)

// inspectExisting judges someone else's network, and publishes it as if netclaim had built it.
func (j judge) inspectExisting(spec *api.NetworkSpec) inspection {
	survey := &j.snap.Survey.Value
	params := facts.SurveyParameters{VPCID: spec.Existing.VPCID, SubnetIDs: spec.Existing.SubnetIDs, Revision: survey.Asked.Revision}
	found := inspection{status: j.snap.Composite.Status, survey: j.surveyOf(spec, params)}
	found.status.DeletionPolicy = j.life.Policy

	answered := survey.Facts.VPC != nil && survey.Facts.VPCID == params.VPCID && slices.Equal(survey.Facts.SubnetIDs, params.SubnetIDs)
	switch c, troubled := j.surveyTrouble(); {
	case troubled:
		// Not knowing is no finding: what was ready stays so.
		found.verified = c
		found.works = j.resourcesWork() && answered && c.Status != no && j.snap.Composite.Condition("Ready").True()
	case !answered:
		found.verified = surveying("provider-netclaim is reading " + params.VPCID)
	default:
		found = j.judgeExisting(spec, found)
	}
	found.complete = len(found.status.Subnets) > 0 && found.status.VPCID != ""
	found.awaitsSurvey = !found.works
	return found
}

// judgeExisting adds to an inspection what a fresh survey shows.
func (j judge) judgeExisting(spec *api.NetworkSpec, found inspection) inspection {
	cluster := networkspec.ClusterOf(spec)
	network, findings := verify.Existing(j.snap.Survey.Value.Facts, verify.Options{
		Region: spec.Region, Primaries: j.intent.Record.Primaries, ClusterNames: cluster.Names,
	})
	layout := network.Layout(spec.Region)
	verify.DescribePaths(layout, j.snap.Survey.Value.Facts)
	findings = slices.Concat(network.Retyped(&found.status.SubnetStatus), findings, verify.Suits(cluster, layout))
	running := len(j.intent.Record.Primaries) > 0
	stops := slices.ContainsFunc(findings, func(f verify.Finding) bool { return !running || !f.SparesRunning })

	found.verified = verifiedSound
	if len(findings) > 0 {
		shown := make([]api.Finding, len(findings))
		for i, f := range findings {
			shown[i] = f.Status()
		}
		found.verified = withFindings(shown)
	}
	found.works = j.resourcesWork() && len(layout.Subnets) > 0 && (!stops || spec.Existing.Verification == "Warn")
	if found.works {
		found.primaries = consumer.IDs(layout.Primaries(api.Public, api.Private, api.Isolated))
		found.status = api.NetworkStatus{
			Region: spec.Region, ProviderConfigName: spec.ProviderConfigName, DeletionPolicy: j.life.Policy,
			VPCID: network.VPCID, CIDRBlock: network.CIDRBlock, IPv6CIDRBlock: cmp.Or(network.IPv6CIDRBlocks...),
			NATPublicIPs: network.NATPublicIPs, SubnetStatus: consumer.Status(cluster.Type, layout),
		}
	}
	return found
}
