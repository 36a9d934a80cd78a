package managed

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/netclaim/netclaim/internal/network/cidr"
	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/network/spec"
	"github.com/netclaim/netclaim/internal/object"
)

const onlyUpjet = "provider-aws cannot build this; remove it, or build with the provider upjet or upjet-namespaced"

// providerAWS is crossplane-contrib/provider-aws. Its spellings are irregular, and one unknown field fails a whole apply.
var providerAWS = Provider{
	Name:  "provider-aws",
	Group: "ec2.aws.crossplane.io",
	Lacks: spec.Lacks{
		spec.IPv6: onlyUpjet, spec.RegionalNAT: onlyUpjet, spec.NetworkACLs: onlyUpjet, spec.DHCPOptions: onlyUpjet,
		spec.IPAM: onlyUpjet, spec.DefaultGroup: onlyUpjet, spec.PrefixListRoutes: onlyUpjet, spec.NATAddresses: onlyUpjet,
		spec.VPNGateways: onlyUpjet, spec.TransitTables: onlyUpjet,
	},
	Abilities: plan.Abilities{InlineLinks: true, FixedAttachments: true, FixedRoutes: true, PeersInRegion: true, AllTags: true, IgnoresIPv6: true},
	policies:  func(s object.Object, _ access, orphan bool) { setDeletionPolicy(s, orphan) },
}.with(map[plan.Kind]*kind{
	plan.KindVPC: {version: "v1beta1", name: "VPC", tags: tagList, read: readVPC, fields: as(func(f form, v plan.VPC) {
		f.SetRange("cidrBlock", v.Range).SetBool("enableDnsSupport", true).SetBool("enableDnsHostNames", !v.NoHostnames).Set("instanceTenancy", "default")
	})},
	plan.KindRange: {version: "v1beta1", name: "VPCCIDRBlock", read: readRanges, lags: true, fields: as(secondaryRange)},
	plan.KindInternetGateway: {version: "v1beta1", name: "InternetGateway", tags: tagsForever, lags: true, fields: inVPC, read: func(o observedObject, e *plan.ObservedResource) {
		e.Ready = e.Ready && slices.ContainsFunc(o.atProvider().List("attachments"), func(a object.Object) bool {
			return a.Text("attachmentStatus") == "available" || a.Text("attachmentStatus") == "attached"
		})
	}},
	plan.KindSubnet: {version: "v1beta1", name: "Subnet", tags: tagList, read: readSubnet, fields: as(func(f form, s plan.Subnet) {
		subnet(f, s).SetBool("mapPublicIPOnLaunch", s.PublicIPs)
	})},
	// The provider writes Synced after it has made the association, so Ready and Synced together vouch for it.
	plan.KindTable: {version: "v1beta1", name: "RouteTable", tags: tagList, read: readAWSTable, fields: as(awsTable)},
	// A Route never updates its target, and stays Ready.
	plan.KindRoute: {version: "v1alpha1", name: "Route", read: readAWSRoute, fixed: append(awsTargets[:], "routeTableId"), fields: as(func(f form, r plan.Route) {
		f.id("routeTableId", r.Table).ref(awsTargets[r.Via], r.Target).SetRange("destinationCIDRBlock", r.Destination.Range)
	})},
	plan.KindAddress:    {version: "v1beta1", name: "Address", tags: tagsForever, fields: address},
	plan.KindNAT:        {version: "v1beta1", name: "NATGateway", tags: tagList, lags: true, fields: as(natGateway), read: readAWSNAT},
	plan.KindPrivateNAT: {version: "v1beta1", name: "NATGateway", tags: tagList, lags: true, fields: as(privateNAT), read: readAWSNAT},
	plan.KindGroup:      {version: "v1beta1", name: "SecurityGroup", tags: tagList, fields: as(awsGroup), read: readAWSGroup, lags: true, leavesAsIs: "ignoreEgress"},
	plan.KindIngress:    {version: "v1alpha1", name: "SecurityGroupRule", fields: as(awsRule)},
	plan.KindEgress:     {version: "v1alpha1", name: "SecurityGroupRule", fields: as(awsRule)},
	plan.KindEndpoint: {version: "v1alpha1", name: "VPCEndpoint", tags: tagsAtCreation("vpc-endpoint"), read: readEndpoint, lags: true, fixed: []string{"privateDNSEnabled", "dnsOptions"},
		fields: as(awsEndpoint)},
	plan.KindAttachment: {version: "v1alpha1", name: "TransitGatewayVPCAttachment", tags: tagsAtCreation("transit-gateway-attachment"), lags: true,
		read: func(o observedObject, e *plan.ObservedResource) {
			readState(e, o.atProvider().Text("state"), "")
			e.Appliance = o.forProvider().Text("options", "applianceModeSupport") == "enable"
		},
		fields: as(func(f form, a plan.Attachment) {
			f.inVPC().ids("subnetIds", a.Subnets).Set("transitGatewayId", a.Gateway)
			if a.Appliance {
				f.SetObject("options", object.Object{}.Set("applianceModeSupport", "enable"))
			}
		})},
	plan.KindPeering: {version: "v1alpha1", name: "VPCPeeringConnection", tags: tagsAtCreation("vpc-peering-connection"), lags: true,
		read: func(o observedObject, e *plan.ObservedResource) {
			e.Name = o.askedFor()
			readState(e, o.atProvider().Text("status", "code"), o.atProvider().Text("status", "message"))
			// The provider accepts it while observing, and shows that only when it looks again.
			e.Unaccepted = e.Unaccepted && !o.forProvider()["acceptRequest"].GetBoolValue()
		},
		// The controller crashes without peerRegion, and sends AWS the options at every poll, given or not.
		fields: as(func(f form, p plan.Peering) {
			f.id("vpcID", plan.VPCKey).Set("peerVPCID", p.VPCID).Set("peerOwnerID", p.OwnerID).Set("peerRegion", p.Region).SetBool("acceptRequest", p.Accept).
				SetObject("requesterPeeringOptions", object.Object{}.SetBool("allowDNSResolutionFromRemoteVPC", p.RemoteDNSResolution))
		})},
	plan.KindFlowLog: {version: "v1alpha1", name: "FlowLog", tags: tagList, read: readAWSFlowLog, fixed: append(flowLogFields, "deliverLogsPermissionArn"),
		fields: as(func(f form, l plan.FlowLog) { flowLog(f, l).Set("deliverLogsPermissionArn", l.Role) })},
}, awsServiceKinds())

// awsTable lists several subnets only once the provider has seen the table. In its first look it forgets the
// associations that it read, and would make them all again if the list were in another order than AWS's.
func awsTable(f form, t plan.Table) {
	f.inVPC().SetBool("ignoreRoutes", true)
	if seen := object.Object(f.was).Condition("Synced").True() || len(f.was.forProvider().List("associations")) > 0; !seen && len(t.Subnets) > 1 {
		// The field is required. The provider fills an empty list with what it finds.
		f.SetList("associations")
		return
	}
	associations := make([]object.Object, len(t.Subnets))
	for i, key := range t.Subnets {
		associations[i] = object.Object{}.Set("subnetId", f.idOf(key))
	}
	f.SetList("associations", associations...)
}

// awsEndpoint lists an adopted endpoint's other links too, because the provider removes any that it is not given.
func awsEndpoint(f form, e plan.Endpoint) {
	others := func(prefix string) []string {
		return slices.DeleteFunc(slices.Clone(e.Links), func(id string) bool { return !strings.HasPrefix(id, prefix) })
	}
	f.ids("routeTableIds", e.Tables, others("rtb-")...).ids("subnetIds", e.Subnets, others("subnet-")...).ids("securityGroupIds", e.GroupKeys, others("sg-")...)
	endpoint(inboundOnly(f, e, awsInboundOnly), e, "policyDocument").SetBool("privateDNSEnabled", e.PrivateDNS)
}

func readAWSNAT(o observedObject, e *plan.ObservedResource) {
	readState(e, o.atProvider().Text("state"), o.atProvider().Text("failureMessage"))
	for _, a := range o.atProvider().List("natGatewayAddresses") {
		if ip := a.Text("publicIp"); ip != "" {
			e.PublicIPs = append(e.PublicIPs, ip)
		}
	}
}

var awsTargets = [...]string{
	spec.ToGateway: "gatewayId", spec.ToEgressOnlyGateway: "egressOnlyInternetGatewayID", spec.ToNATGateway: "natGatewayId",
	spec.ToTransitGateway: "transitGatewayId", spec.ToInterface: "networkInterfaceID", spec.ToInstance: "instanceId",
	spec.ToEndpoint: "vpcEndpointID", spec.ToPeering: "vpcPeeringConnectionId",
}

func readAWSRoute(o observedObject, e *plan.ObservedResource) {
	for via, name := range awsTargets {
		if id := o.forProvider().Text(name); id != "" {
			e.Via, e.Target = spec.TargetKind(via), id
		}
	}
	e.Adopted = e.Ready && object.Object(o).Annotation(annotationCreateSucceeded) == ""
}

// shownTargets are the fields in which a table names a route's target. A firewall endpoint is shown as a gateway.
var shownTargets = []string{"gatewayId", "natGatewayId", "transitGatewayId", "networkInterfaceId", "instanceId", "vpcPeeringConnectionId"}

func readAWSTable(o observedObject, e *plan.ObservedResource) {
	// The provider never calls a table ready that it finds with a blackhole in it, as an adopted one may have.
	if unjudged := object.Object(o).Condition("Ready") == nil; unjudged && object.Object(o).Condition("Synced").True() && e.ID != "" {
		e.Ready = !object.Object(o).Deleting()
	}
	for _, route := range o.atProvider().List("routes") {
		shown := plan.ShownRoute{Destination: cidr.OrZero(route.Text("destinationCidrBlock")), Active: route.Text("state") == "active"}
		for _, name := range shownTargets {
			if id := route.Text(name); id != "" {
				shown.Targets = append(shown.Targets, id)
			}
		}
		e.Routes = append(e.Routes, shown)
	}
}

// readAWSFlowLog finds a create that AWS has refused. AWS lists such a log as unsuccessful in an answer that is no error,
// and the provider reads only the IDs. It then has no ID to save, and tries again when its grace is over.
func readAWSFlowLog(o observedObject, e *plan.ObservedResource) {
	readFlowLog(o, e)
	at := func(annotation string) time.Time { return object.Object(o).Time("metadata", "annotations", annotation) }
	created, ready := at(annotationCreateSucceeded), object.Object(o).Condition("Ready")
	// An earlier attempt that ended in an error has been reported as one.
	retried := ready.Reason() == "Creating" && created.Sub(ready.Since()) >= creationGrace/2 && at(annotationCreateFailed).Before(ready.Since())
	if e.Failure == "" && !created.IsZero() && (e.ID == "" || retried) {
		e.Failure = "AWS did not create the flow log, and provider-aws does not pass on why; check that " + e.Name +
			" exists, that its policy or the role lets the log be delivered, and that the VPC has no other flow log to it"
	}
}

// awsGroup lets the provider manage egress until the new group has none. It tries
// only once to revoke AWS's default rule, and this way a failure is retried.
func awsGroup(f form, g plan.Group) {
	was := object.Object(f.was)
	emptied := f.was.forProvider()["ignoreEgress"].GetBoolValue() || was.Condition("Ready").True()
	f.inVPC().Set("groupName", g.Name).Set("description", g.Description).SetBool("ignoreIngress", true).SetBool("ignoreEgress", emptied)
}

func readAWSGroup(o observedObject, e *plan.ObservedResource) {
	e.Name, e.Description = o.forProvider().Text("groupName"), o.forProvider().Text("description")
	e.Ready = e.Ready && o.forProvider()["ignoreEgress"].GetBoolValue()
}

func awsRule(f form, r plan.Rule) {
	f.id("securityGroupId", r.Group).ref("sourceSecurityGroupId", plan.Ref{Key: r.PeerGroup, ID: r.Peer.GroupID}).
		Set("type", string(f.r.Kind)).Set("protocol", r.Protocol).SetInt("fromPort", r.From).SetInt("toPort", r.To).
		SetRange("cidrBlock", r.Peer.Range).Set("prefixListId", r.Peer.PrefixList).Set("description", r.Description)
}

func tagPairs(tags []plan.Tag) []object.Object {
	pairs := make([]object.Object, len(tags))
	for i, t := range tags {
		pairs[i] = object.Object{}.Set("key", t.Key).SetExactly("value", t.Value)
	}
	return pairs
}

func tagList(f form, tags []plan.Tag) { f.SetList("tags", tagPairs(tags)...) }

// tagsForever blanks a removed tag. These controllers cannot remove one, and would write at every poll trying.
func tagsForever(f form, tags []plan.Tag) {
	for _, old := range f.was.forProvider().List("tags") {
		key := old.Text("key")
		if i, found := slices.BinarySearchFunc(tags, key, func(t plan.Tag, key string) int { return cmp.Compare(t.Key, key) }); !found {
			tags = slices.Insert(tags, i, plan.Tag{Key: key})
		}
	}
	tagList(f, tags)
}

// tagsAtCreation is for kinds that take tags only when they are created.
func tagsAtCreation(resourceType string) func(form, []plan.Tag) {
	return func(f form, tags []plan.Tag) {
		if sent := f.was.forProvider()["tagSpecifications"]; sent != nil && f.idOf(f.r.Key) != "" {
			f.Object["tagSpecifications"] = sent
			return
		}
		f.SetList("tagSpecifications", object.Object{}.Set("resourceType", resourceType).SetList("tags", tagPairs(tags)...))
	}
}
