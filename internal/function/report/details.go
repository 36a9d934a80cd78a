package report

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/observe"
)

// connectionDetails has a fixed set of keys, since Crossplane never removes one.
func connectionDetails(s *api.NetworkStatus) map[string][]byte {
	var zones []string
	byZone := map[string]map[string]string{}
	for _, z := range s.Subnets {
		zones = append(zones, z.AvailabilityZone)
		byZone[z.AvailabilityZone] = map[string]string{}
		for _, subnet := range z.All {
			byZone[z.AvailabilityZone][subnet.Name] = subnet.ID
		}
	}
	groups := map[string]string{}
	maps.Copy(groups, s.SecurityGroupIDs)
	// Maps of strings always have a JSON form.
	groupsJSON, _ := json.Marshal(groups)
	zonesJSON, _ := json.Marshal(byZone)
	list := func(values ...[]string) []byte { return []byte(strings.Join(slices.Concat(values...), ",")) }
	return map[string][]byte{
		"region": []byte(s.Region), "vpcId": []byte(s.VPCID), "cidrBlock": []byte(s.CIDRBlock),
		"availabilityZones": list(zones),
		"subnetIds":         list(s.PublicSubnetIDs, s.PrivateSubnetIDs),
		"publicSubnetIds":   list(s.PublicSubnetIDs),
		"privateSubnetIds":  list(s.PrivateSubnetIDs),
		"isolatedSubnetIds": list(s.IsolatedSubnetIDs),
		"podSubnetIds":      list(s.PodSubnetIDs),
		"securityGroupIds":  groupsJSON,
		"subnetsByZone":     zonesJSON,
	}
}

// detailsPublished reports whether an earlier pass has published the connection details.
func (j judge) detailsPublished() bool {
	if j.snap.Owner.Home != "" {
		return j.snap.Secrets[observe.SecretKeyPrefix+j.snap.SecretName()] != nil
	}
	return len(j.snap.Composite.Details["vpcId"]) > 0
}
