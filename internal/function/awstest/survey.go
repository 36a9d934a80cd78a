package awstest

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/offline"
	"github.com/netclaim/netclaim/internal/function/observe"
	"github.com/netclaim/netclaim/internal/object"
)

// Install gives a cluster provider-netclaim, with ProviderConfigs of these names.
func Install(c *offline.Cluster, configs ...string) {
	for _, kind := range []string{facts.KindPool, facts.KindLease, facts.KindSurvey, facts.KindConfig} {
		c.Installed = append(c.Installed, facts.APIVersion+"/"+kind, facts.NamespacedAPIVersion+"/"+kind)
	}
	for _, name := range configs {
		c.Others = append(c.Others, object.New(facts.APIVersion, facts.KindConfig).SetObject("metadata", object.Object{}.Set("name", name)))
	}
}

// AnswerLookup does what provider-netclaim would in an account that holds these VPCs, if the network's survey asks
// for twins or an inventory. It also has each bound subnet show its zone, which the cluster would otherwise make up.
func AnswerLookup(c *offline.Cluster, vpcs ...*facts.Inventory) {
	showZones(c, vpcs)
	o := c.Composed[observe.SurveyKey]
	var asked facts.SurveyParameters
	if o == nil || o.Get("spec", "forProvider").Decode(&asked) != nil || asked.Twins == nil && asked.Inventory == nil {
		return
	}
	seen := facts.SurveyObservation{}
	if asked.VPCID != "" {
		// The rest of the last answer stands.
		_ = o.Get("status", "atProvider").Decode(&seen)
	}
	seen.Revision, seen.ObservedAt, seen.ValidUntil = asked.Revision, &metav1.Time{Time: c.Now}, &metav1.Time{Time: c.Now.Add(time.Hour)}
	for _, v := range vpcs {
		tags := v.VPC.Tags
		twin := facts.Twin{ID: v.VPC.ID, Installation: tags[api.TagInstallation], Kind: tags[api.TagKind]}
		if q := asked.Twins; q != nil && tags[api.TagNetwork] == q.Network && slices.Contains([]string{"", q.Installation}, twin.Installation) {
			seen.Twins = append(seen.Twins, twin)
		}
		if asked.Inventory != nil && asked.Inventory.VPCID == v.VPC.ID {
			seen.Inventory = v
		}
	}
	if asked.Inventory != nil && seen.Inventory == nil {
		c.SetCondition(o, "Synced", "False", facts.ReasonVPCNotFound, "this account sees no VPC "+asked.Inventory.VPCID)
		return
	}
	// Facts hold only what JSON can.
	found, _ := object.Encode(&seen)
	o.Ensure("status").SetObject("atProvider", found)
	c.SetCondition(o, "Synced", "True", "ReconcileSuccess", "")
}

func showZones(c *offline.Cluster, vpcs []*facts.Inventory) {
	for _, o := range c.Composed {
		for _, v := range vpcs {
			i := slices.IndexFunc(v.Subnets, func(s facts.SubnetDetail) bool { return s.ID == o.Annotation("crossplane.io/external-name") })
			if i >= 0 {
				o.Ensure("status").Ensure("atProvider").Set("availabilityZone", v.Subnets[i].Zone).Set("availabilityZoneId", v.Subnets[i].ZoneID)
			}
		}
	}
}

// Survey returns what a survey of a whole VPC would find in it.
func Survey(v *facts.Inventory) facts.SurveyObservation {
	seen := facts.SurveyObservation{
		VPC:               &facts.VPC{ID: v.VPC.ID, CIDRBlock: v.VPC.CIDRBlock, DNSSupport: new(true), DNSHostnames: &v.VPC.DNSHostnames},
		ForeignInterfaces: &facts.Interfaces{},
	}
	for _, s := range v.Subnets {
		seen.Subnets = append(seen.Subnets, facts.Subnet{ID: s.ID, Zone: s.Zone, ZoneID: s.ZoneID, CIDRBlock: s.CIDRBlock, PublicIPs: &s.PublicIPs, FreeAddresses: 200})
	}
	for _, t := range v.RouteTables {
		seen.RouteTables = append(seen.RouteTables, t.RouteTable)
	}
	for _, g := range v.InternetGateways {
		seen.InternetGatewayIDs = append(seen.InternetGatewayIDs, g.ID)
	}
	for _, n := range v.NATGateways {
		seen.NATGateways = append(seen.NATGateways, facts.NATGateway{ID: n.ID, SubnetID: n.SubnetID, State: facts.StateAvailable})
	}
	for _, e := range v.Endpoints {
		seen.Endpoints = append(seen.Endpoints, facts.Endpoint{
			ID: e.ID, Service: e.Service, Type: map[bool]string{true: "Gateway", false: "Interface"}[e.Gateway],
			SubnetIDs: e.SubnetIDs, RouteTableIDs: e.RouteTableIDs, GroupIDs: e.GroupIDs,
		})
	}
	for _, g := range v.SecurityGroups {
		seen.SecurityGroups = append(seen.SecurityGroups, facts.SecurityGroup{ID: g.ID, Name: g.Name})
	}
	return seen
}
