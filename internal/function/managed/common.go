package managed

import (
	"cmp"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/service"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/network/zone"
	"github.com/netclaim/netclaim/internal/object"
)

// This file holds what every provider spells alike.

func inVPC(f form) { f.inVPC() }

func address(f form) { f.Set("domain", "vpc") }

func secondaryRange(f form, r plan.Range) { f.inVPC().SetRange("cidrBlock", r.Range) }

func subnet(f form, s plan.Subnet) object.Object {
	field := "availabilityZone"
	if zone.IsID(f.r.Zone) {
		field = "availabilityZoneId"
	}
	return f.inVPC().Set(field, f.r.Zone).SetRange("cidrBlock", s.Range)
}

func natGateway(f form, n plan.NAT) {
	f.id("subnetId", n.Subnet).ref("allocationId", n.Address).Set("connectivityType", "public")
}

func privateNAT(f form, n plan.PrivateNAT) {
	f.id("subnetId", n.Subnet).Set("connectivityType", "private")
}

// readAddress tells only of a gateway's further addresses. The gateway itself shows its first.
func readAddress(o observedObject, e *plan.ObservedResource) {
	if ip := o.atProvider().Text("publicIp"); ip != "" && strings.Contains(plan.Suffix(e.Key), "/") {
		e.PublicIPs = []string{ip}
	}
}

const awsInboundOnly, upjetInboundOnly = "privateDNSOnlyForInboundResolverEndpoint", "privateDnsOnlyForInboundResolverEndpoint"

// inboundOnly sets the option that only S3 has. AWS turns it on unless told, and then insists on a gateway endpoint.
func inboundOnly(f form, e plan.Endpoint, name string) form {
	if e.Name == "s3" && e.PrivateDNS {
		f.SetObject("dnsOptions", object.Object{}.SetBool(name, e.BesideGateway))
	}
	return f
}

// endpoint leaves out the default policy, which some services refuse, unless another must be undone.
func endpoint(f form, e plan.Endpoint, policyField string) object.Object {
	typ, policy := "Interface", service.PolicyAsStored(e.Policy)
	if e.Gateway {
		typ = "Gateway"
	}
	if policy == "" && f.was.forProvider().Text(policyField) != "" && f.was.askedFor() != "" {
		policy = pick(e.Gateway, service.AllowAllGateway, service.AllowAll)
	}
	return f.inVPC().Set("serviceName", e.Service).Set("vpcEndpointType", typ).Set(policyField, policy)
}

func readRanges(o observedObject, e *plan.ObservedResource) {
	forProvider, atProvider := o.forProvider(), o.atProvider()
	e.Range = cidr.OrZero(cmp.Or(forProvider.Text("cidrBlock"), atProvider.Text("cidrBlock")))
	e.RangeV6 = cidr.OrZero(cmp.Or(forProvider.Text("ipv6CidrBlock"), atProvider.Text("ipv6CidrBlock")))
}

func readVPC(o observedObject, e *plan.ObservedResource) {
	readRanges(o, e)
	e.Account, e.DefaultACL = o.atProvider().Text("ownerId"), o.atProvider().Text("defaultNetworkAclId")
}

func readSubnet(o observedObject, e *plan.ObservedResource) {
	readRanges(o, e)
	forProvider, atProvider := o.forProvider(), o.atProvider()
	e.ZoneName = cmp.Or(forProvider.Text("availabilityZone"), atProvider.Text("availabilityZone"))
	e.ZoneID = cmp.Or(forProvider.Text("availabilityZoneId"), atProvider.Text("availabilityZoneId"))
}

// readState goes by AWS's own word for an endpoint, an attachment or a peering.
// A provider may call one ready while it waits for acceptance, or after it has failed.
func readState(e *plan.ObservedResource, state, detail string) {
	switch strings.ToLower(strings.ReplaceAll(state, "-", "")) {
	case "", "available", "active":
	case "modifying":
		e.Ready, e.Current = true, false
	case "pendingacceptance":
		e.Ready, e.Unaccepted = false, true
	case "failed", "rejected", "expired":
		e.Ready, e.Failure = false, strings.TrimSuffix("AWS reports it as "+state+": "+detail, ": ")
	default:
		e.Ready = false
	}
}

func readEndpoint(o observedObject, e *plan.ObservedResource) {
	readState(e, o.atProvider().Text("state"), o.atProvider().Text("lastError", "message"))
	options := o.forProvider().Get("dnsOptions")
	e.BesideGateway = options.At(awsInboundOnly).GetBoolValue() || options.At(upjetInboundOnly).GetBoolValue()
}

// askedFor returns what the user wrote for a field that providers fill in by
// themselves, so that the spec no longer tells: a peering's side, or that an
// endpoint has had a policy.
func askedFor(r *plan.Resource, was observedObject) string {
	switch s := r.Spec.(type) {
	case plan.Peering:
		return plan.PeerSide(s.OwnerID, s.Region)
	case plan.Endpoint:
		if s.Policy != "" {
			return "policy"
		}
	}
	return was.askedFor()
}

func (o observedObject) askedFor() string { return object.Object(o).Annotation(annotationAskedFor) }

// flowLogFields cannot change in place. The list is clipped, so that each provider can add its own.
var flowLogFields = slices.Clip([]string{"logDestination", "logDestinationType", "trafficType", "logFormat", "maxAggregationInterval", "destinationOptions"})

func flowLog(f form, l plan.FlowLog) object.Object {
	// The default is written out only to undo another, since a field that is left out is not seen to differ.
	had := f.was.forProvider().Get("destinationOptions")
	hadOther := had.Text("fileFormat") == "parquet" || had["hiveCompatiblePartitions"].GetBoolValue() || had["perHourPartition"].GetBoolValue()
	if l.Files != (spec.LogFiles{}) || hadOther {
		f.SetObject("destinationOptions", object.Object{}.Set("fileFormat", pick(l.Files.Parquet, "parquet", "plain-text")).
			SetBool("hiveCompatiblePartitions", l.Files.Hive).SetBool("perHourPartition", l.Files.Hourly))
	}
	return f.inVPC().Set("logDestination", l.Destination).Set("logDestinationType", l.DestinationType).
		Set("trafficType", l.Traffic).Set("logFormat", l.Format).SetInt("maxAggregationInterval", l.Interval)
}

func readFlowLog(o observedObject, e *plan.ObservedResource) {
	e.Name = o.forProvider().Text("logDestination")
}

func setDeletionPolicy(s object.Object, orphan bool) {
	policy := api.Delete
	if orphan {
		policy = api.Orphan
	}
	s.Set("deletionPolicy", string(policy))
}
