package verify

import (
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

// Leftovers lists the IDs of other people's endpoints and security groups in a VPC, such as those that GuardDuty
// leaves behind. AWS does not delete a VPC that has one. Endpoints come first, since they may be in the groups.
func Leftovers(seen *facts.SurveyObservation) []string {
	var ids []string
	for _, e := range seen.Endpoints {
		if !e.Ours && !isDeleted(e.State) {
			ids = append(ids, e.ID)
		}
	}
	for _, g := range seen.SecurityGroups {
		// An older provider-netclaim gives no names, so the VPC's default group cannot be told.
		if !g.Ours && g.Name != "" && g.Name != facts.DefaultGroupName {
			ids = append(ids, g.ID)
		}
	}
	return ids
}

// Contents lists the IDs of all that must go before AWS deletes an adopted VPC, whoever's it is.
func Contents(seen *facts.SurveyObservation) []string {
	ids := slices.Concat(seen.InternetGatewayIDs, seen.OtherIDs)
	for _, s := range seen.Subnets {
		ids = append(ids, s.ID)
	}
	for _, t := range seen.RouteTables {
		// A regional NAT gateway takes its own table with it.
		if !t.Main && !slices.ContainsFunc(t.GatewayIDs, func(id string) bool { return isKind(id, "nat") }) {
			ids = append(ids, t.ID)
		}
	}
	for _, n := range seen.NATGateways {
		if !isDeleted(n.State) && n.State != facts.StateFailed {
			ids = append(ids, n.ID)
		}
	}
	for _, e := range seen.Endpoints {
		if !isDeleted(e.State) {
			ids = append(ids, e.ID)
		}
	}
	for _, g := range seen.SecurityGroups {
		if g.Name != facts.DefaultGroupName {
			ids = append(ids, g.ID)
		}
	}
	return ids
}

// IsGone reports whether a survey of an adopted VPC would show one of its leftovers, and does not.
func IsGone(seen *facts.SurveyObservation, id string) bool {
	if tableID, destination, isRoute := strings.Cut(id, " "); isRoute {
		table, _ := find(seen.RouteTables, func(t facts.RouteTable) bool { return t.ID == tableID })
		_, found := routeTo(table, destination)
		return !found && !slices.Contains(table.PropagatingGatewayIDs, destination)
	}
	kind := facts.KindOfID(id)
	return slices.Contains([]string{"igw", "eigw", "vgw", "acl", "subnet", "rtb", "nat", "vpce", "sg"}, kind) && !slices.Contains(Contents(seen), id)
}

// Occupant is the ID of one of other people's network interfaces in a subnet, or empty.
func Occupant(seen *facts.SurveyObservation, subnetID string) string {
	subnet, _ := find(seen.Subnets, func(s facts.Subnet) bool { return s.ID == subnetID })
	return subnet.ForeignInterfaceID
}

// DeleteCommand is the AWS CLI command that deletes one of the leftovers.
func DeleteCommand(region, id string) string {
	j := judge{region: region}
	if isKind(id, "vpce") {
		return j.ec2("delete-vpc-endpoints --vpc-endpoint-ids %s", id)
	}
	return j.ec2("delete-security-group --group-id %s", id)
}

func isDeleted(state string) bool { return state == "deleting" || state == "deleted" }

// RoutesTo reports whether some route leads to a target that is still there.
func RoutesTo(seen *facts.SurveyObservation, target string) bool {
	return slices.ContainsFunc(seen.RouteTables, func(t facts.RouteTable) bool {
		return slices.ContainsFunc(t.Routes, func(r facts.Route) bool { return r.Target == target && !r.Blackhole })
	})
}
