package e2e

import (
	"flag"
	"strings"
)

var runAll = flag.Bool("all", false, "Run the long tests too.")

// long names the tests that only -all or -run runs. On two cores they would take CI past its time limit.
var long = []string{
	"TestAHoldPausesEveryResourceAndLeavesDriftAlone",
	"TestANATGatewayDeletedInAWSComesBackAndNoEventHoldsACommand",
	"TestAStuckRemovalCanBeUndoneAndAnEmptyTierIsNeverStuck",
	"TestASurveyWithAnotherAccountsCredentialsCostsNothing",
	"TestAccountsZonesCorrectTheBuiltInTable",
	"TestAnAttachmentDeletedInAWSComesBackWithAWarning",
	"TestDescribeShowsTheConditionsEarlyWhateverTheNetworksSize",
	"TestEgressMovesFromNATToATransitGatewayOnceThatHasAccepted",
	"TestExternalEgressMovesBetweenTheUsersOwnTargets",
	"TestFindingsStandAndSurveysGoOnThroughAStuckRemoval",
	"TestNATInChosenZonesUsesTheUsersAddressesAndLeavesThemAlone",
	"TestNetworkGainsIPv6AndAnACLWithNothingReplaced",
	"TestNetworkMovesItsRouteAndDropsAZone",
	"TestNewTiersTakeFreeSpaceAndARefusedEditChangesNothing",
	"TestOthersInterfacesHoldANetworkAndItsStuckSubnetKeepsItsWaysOut",
	"TestPrivateEKSNetworkReachesAWSThroughEndpoints",
	"TestProviderAWSRunsEveryKindThroughTheProxy",
	"TestRegionThatIsNewerThanTheTableGetsTheAccountsZones",
	"TestRoutesMoveOnlyToReadyGatewaysEvenThroughATypo",
	"TestSecondaryRangeComesBeforeItsPodTierAndOutlivesIt",
	"TestUpjetKeepsItsAddressWhenANATGatewayIsMadeAnew",
	"TestUpjetMovesRoutesInPlaceAndRemovesOnlyAZonesOwn",
	"TestUpjetOrphansTheNetworkButNotWhatAnEditRemoved",
	"TestWhatIsBrokenBehindCrossplanesBackShowsAfterOneSurvey",
	"TestZonesComeAndGoWithoutDisturbingTheRest",
}

// leaveOutLongTests does nothing where the flags choose the tests.
func leaveOutLongTests() error {
	if *runAll || flag.Lookup("test.run").Value.String() != "" || flag.Lookup("test.skip").Value.String() != "" {
		return nil
	}
	return flag.Set("test.skip", "^("+strings.Join(long, "|")+")$")
}
