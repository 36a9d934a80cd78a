package verify

import (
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
		if !g.Ours && g.Name != "" && g.Name != "default" {
			ids = append(ids, g.ID)
		}
	}
	return ids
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
