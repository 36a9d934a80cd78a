package e2e

import (
	"flag"
	"strings"
)

var runAll = flag.Bool("all", false, "Run the long tests too.")

// long names the tests that only -all or -run runs. On two cores they would take CI past its time limit.
var long = []string{
	"TestADenialThatDiffersEachTimeHasOneStableMessage",
	"TestAHoldPausesEveryResourceAndLeavesDriftAlone",
	"TestANATGatewayDeletedInAWSComesBackAndNoEventHoldsACommand",
	"TestARestoreWritesNothingToAWS",
	"TestASharedTableIsMovedWholeAndNotSplitOnProviderAWS",
	"TestAStuckRemovalCanBeUndoneAndAnEmptyTierIsNeverStuck",
	"TestAStuckSubnetKeepsWhatItWorksByThroughAnEditAndADeletion",
	"TestASubnetDeletedInAWSComesBackWithItsRange",
	"TestASurveyWithAnotherAccountsCredentialsCostsNothing",
	"TestAWidenedRuleStaysWhileItsSuccessorFailsAndANarrowedOneGoes",
	"TestAccountsZonesCorrectTheBuiltInTable",
	"TestAnAttachmentDeletedInAWSComesBackWithAWarning",
	"TestAnXNetworkIsHeldByAConsumerAndThenByAStuckSubnet",
	"TestDatabasesGetTheirSubnetGroupsAndTheFlowLogOutlivesTheNetwork",
	"TestDescribeShowsTheConditionsEarlyWhateverTheNetworksSize",
	"TestEgressMovesFromNATToATransitGatewayOnceThatHasAccepted",
	"TestExternalEgressMovesBetweenTheUsersOwnTargets",
	"TestFindingsStandAndSurveysGoOnThroughAStuckRemoval",
	"TestFlowLogsMoveFromABucketToALogGroup",
	"TestGuardDutysLeftoversAreNamedBeforeAnythingIsDeleted",
	"TestListedSubnetsBecomeATierThatHoldsAnEndpointAndStillGoesInOrder",
	"TestNATInChosenZonesUsesTheUsersAddressesAndLeavesThemAlone",
	"TestNATWaitsForTheInternetGatewayAndQuotesAFailure",
	"TestNetworkGainsIPv6AndAnACLWithNothingReplaced",
	"TestNetworkMovesItsRouteAndDropsAZone",
	"TestNetworkOutlastsItsConsumerEvenWhenItsNamespaceIsDeleted",
	"TestNewTiersTakeFreeSpaceAndARefusedEditChangesNothing",
	"TestOthersInterfacesHoldANetworkAndItsStuckSubnetKeepsItsWaysOut",
	"TestPeeringIsAcceptedOnlyWithThePlatformsSay",
	"TestPoolRangeIsHeldUntilItsVPCIsGoneAndForGoodWhenOrphaned",
	"TestPrivateEKSNetworkReachesAWSThroughEndpoints",
	"TestProviderAWSRunsEveryKindThroughTheProxy",
	"TestRegionThatIsNewerThanTheTableGetsTheAccountsZones",
	"TestRoutesMoveOnlyToReadyGatewaysEvenThroughATypo",
	"TestRulesChangeOneByOneAndGroupsMayAllowEachOther",
	"TestSecondaryRangeComesBeforeItsPodTierAndOutlivesIt",
	"TestUpjetKeepsItsAddressWhenANATGatewayIsMadeAnew",
	"TestUpjetLeavesAStuckSubnetItsWayOut",
	"TestUpjetMovesRoutesInPlaceAndRemovesOnlyAZonesOwn",
	"TestUpjetOrphansTheNetworkButNotWhatAnEditRemoved",
	"TestWhatAFailedReadLeavesIsNamedWithItsMend",
	"TestWhatAnEditRemovesUnderOrphanIsDeleted",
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
