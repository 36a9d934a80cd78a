package verify

import (
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

const (
	everywhereV4 = "0.0.0.0/0"
	everywhereV6 = "::/0"
)

func find[T any](list []T, match func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i], true
	}
	return found, false
}

// tableOf returns the table that serves a subnet. The association's ID is
// empty when that is the main table by default.
func (j *judge) tableOf(subnetID string) (table facts.RouteTable, associationID string, ok bool) {
	for _, t := range j.obs.RouteTables {
		if a, ok := find(t.Associations, func(a facts.Association) bool { return a.SubnetID == subnetID }); ok {
			return t, a.ID, true
		}
	}
	table, ok = find(j.obs.RouteTables, func(t facts.RouteTable) bool { return t.Main })
	return table, "", ok
}

func (j *judge) nat(id string) (facts.NATGateway, bool) {
	return find(j.obs.NATGateways, func(n facts.NATGateway) bool { return n.ID == id })
}

// routeTo returns the route that wins for a destination: a static one beats a
// propagated one, unless its target is gone.
func routeTo(t facts.RouteTable, destination string) (best facts.Route, ok bool) {
	for _, r := range t.Routes {
		if r.Destination == destination && (!ok || best.Blackhole || (best.Propagated && !r.Blackhole)) {
			best, ok = r, true
		}
	}
	return best, ok
}

// defaultRoute returns a table's IPv4 way out. VPN appliances claim it as two
// halves, which beat 0.0.0.0/0.
func defaultRoute(t facts.RouteTable) (facts.Route, bool) {
	if _, ok := routeTo(t, "128.0.0.0/1"); ok {
		if r, ok := routeTo(t, "0.0.0.0/1"); ok {
			return r, true
		}
	}
	return routeTo(t, everywhereV4)
}

// isKind reports whether an AWS ID is of a kind, such as nat.
func isKind(id, kind string) bool { return strings.HasPrefix(id, kind+"-") }

// routeFlags picks out a route for the AWS CLI.
func routeFlags(tableID, destination string) string {
	flag := "--destination-cidr-block"
	switch {
	case isKind(destination, "pl"):
		flag = "--destination-prefix-list-id"
	case strings.Contains(destination, ":"):
		flag = "--destination-ipv6-cidr-block"
	}
	return "--route-table-id " + tableID + " " + flag + " " + destination
}

var targetFlags = map[string]string{
	"eigw": "--egress-only-internet-gateway-id",
	"eni":  "--network-interface-id",
	"i":    "--instance-id",
	"igw":  "--gateway-id",
	"nat":  "--nat-gateway-id",
	"pcx":  "--vpc-peering-connection-id",
	"tgw":  "--transit-gateway-id",
	"vgw":  "--gateway-id",
	"vpce": "--vpc-endpoint-id",
}

// targetFlag aims a route at a target for the AWS CLI.
func targetFlag(target string) (string, bool) {
	kind := facts.KindOfID(target)
	flag, ok := targetFlags[kind]
	return flag + " " + target, ok
}
