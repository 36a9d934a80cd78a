package conformance

import (
	"testing"

	"github.com/netclaim/netclaim/test/e2e"
)

// onlyWithAll is the usual scope of a test that is too slow for every run.
const onlyWithAll scope = ""

// suite gives each test the one scope that it runs in without -all.
var suite = []struct {
	name  string
	usual scope
	test  func(*testing.T, *network)
}{
	{"EveryKindIsCreatedEditedRepairedAndDeleted", cluster, everyKindIsCreatedEditedRepairedAndDeleted},
	{"TheProductionExampleMeetsTheCISControls", cluster, theProductionExampleMeetsTheCISControls},
	{"TheHubExampleTakesItsSpokesOutAndBack", onlyWithAll, theHubExampleTakesItsSpokesOutAndBack},
	{"TheSpokeExampleHidesItsPodsBehindPrivateNAT", onlyWithAll, theSpokeExampleHidesItsPodsBehindPrivateNAT},
	{"AnInterfaceEndpointIsReplacedForItsPrivateDNS", onlyWithAll, anInterfaceEndpointIsReplacedForItsPrivateDNS},
	{"EgressMovesToARegionalGatewayAndBack", onlyWithAll, egressMovesToARegionalGatewayAndBack},
	{"ARestartAtEachStepOfACreateOrARepairLosesNothing", namespaced, aRestartAtEachStepOfACreateOrARepairLosesNothing},
	{"TheProviderSavesANewIDWhileTheFunctionIsAway", onlyWithAll, theProviderSavesANewIDWhileTheFunctionIsAway},
	{"TheProviderEnforcesOnlyWhatWasAskedFor", onlyWithAll, theProviderEnforcesOnlyWhatWasAskedFor},
	{"AnUpgradeShedsWhatLateInitialisationCopied", cluster, anUpgradeShedsWhatLateInitialisationCopied},
	{"ATierIsNeverOnTheDefaultACL", namespaced, aTierIsNeverOnTheDefaultACL},
	{"AVPCAlwaysHasDHCPOptions", onlyWithAll, aVPCAlwaysHasDHCPOptions},
	{"TheAnswerToAPeeringIsSeenBeforeThePoll", onlyWithAll, theAnswerToAPeeringIsSeenBeforeThePoll},
	{"NetworksOfTwoAccountsLinkByName", namespaced, networksOfTwoAccountsLinkByName},
	{"AnAdoptedSharedTableIsSplitWithNoGap", cluster, anAdoptedSharedTableIsSplitWithNoGap},
	{"AdoptsCloudFormation", namespaced, adoptsEditsAndDeletes(e2e.Shapes["CloudFormation"])},
	{"AdoptsDualStack", onlyWithAll, adoptsEditsAndDeletes(e2e.DualStack)},
	{"AdoptsMainTable", onlyWithAll, adoptsEditsAndDeletes(e2e.Shapes["MainTable"])},
	{"AdoptsUnevenTiers", onlyWithAll, adoptsEditsAndDeletes(e2e.Shapes["UnevenTiers"])},
	{"AdoptsTransitGateway", onlyWithAll, adoptsEditsAndDeletes(e2e.Shapes["TransitGateway"])},
	{"AdoptsLeftovers", onlyWithAll, adoptsEditsAndDeletes(e2e.Shapes["Leftovers"])},
	{"ANetworkMovesToTheOtherScope", onlyWithAll, aNetworkMovesToTheOtherScope},
	{"ANetworkMovesFromProviderAWS", cluster, aNetworkMovesFromProviderAWS},
}

func TestConformance(t *testing.T) {
	t.Parallel()
	for _, c := range suite {
		for _, s := range []scope{cluster, namespaced} {
			if s == c.usual || *all {
				t.Run(c.name+"/"+string(s), func(t *testing.T) {
					t.Parallel()
					c.test(t, newNetwork(t, s))
				})
			}
		}
	}
}
