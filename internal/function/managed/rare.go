package managed

import (
	"cmp"
	"encoding/json"
	"strconv"

	"github.com/netclaim/netclaim/internal/network/plan"
	"github.com/netclaim/netclaim/internal/object"
)

// This file has the kinds that a platform need not install. On upjet, each service but EC2 is a package of its own.

func awsServiceKinds() map[plan.Kind]*kind {
	return map[plan.Kind]*kind{
		// The provider cannot remove a tag from a DB subnet group, and cannot tag a cache subnet group at all.
		plan.KindDBSubnetGroup:    {service: "database", version: "v1beta1", name: "DBSubnetGroup", named: true, tags: tagsForever, fields: as(subnetGroup)},
		plan.KindCacheSubnetGroup: {service: "cache", version: "v1alpha1", name: "CacheSubnetGroup", named: true, fields: as(subnetGroup)},
		plan.KindLogGroup: {service: "cloudwatchlogs", version: "v1alpha1", name: "LogGroup", named: true, tags: tagMap,
			fields: as(func(f form, g plan.LogGroup) {
				if f.Set("logGroupName", f.r.Name); g.RetentionDays != 0 {
					f.SetInt("retentionInDays", g.RetentionDays)
				}
			})},
		plan.KindLogRole: {service: "iam", version: "v1beta1", name: "Role", named: true, global: true, tags: tagList,
			fields: as(func(f form, r plan.Role) { role(f, r).Set("assumeRolePolicyDocument", policyText(r.Trust)) })},
		plan.KindLogPolicy: {service: "iam", version: "v1beta1", name: "RolePolicy", named: true, global: true,
			fields: as(func(f form, p plan.RolePolicy) {
				// A policy holds only text.
				document, _ := object.Encode(&p.Document)
				f.Set("roleName", p.Role).SetObject("document", document)
			})},
	}
}

func upjetRareKinds(revised string) map[plan.Kind]*kind {
	const version = "v1beta1"
	hubLink := func(f form, l plan.HubLink) {
		f.id("transitGatewayAttachmentId", l.Attachment).Set("transitGatewayRouteTableId", l.TableID)
	}
	hubFields := []string{"transitGatewayAttachmentId", "transitGatewayRouteTableId"}
	return map[plan.Kind]*kind{
		plan.KindDBSubnetGroup:    {service: "rds", version: version, name: "SubnetGroup", named: true, tags: tagMap, fields: as(subnetGroup)},
		plan.KindCacheSubnetGroup: {service: "elasticache", version: version, name: "SubnetGroup", named: true, tags: tagMap, fields: as(subnetGroup)},
		plan.KindLogGroup: {service: "cloudwatchlogs", version: version, name: "Group", named: true, tags: tagMap,
			fields: as(func(f form, g plan.LogGroup) { f.SetInt("retentionInDays", g.RetentionDays) })},
		plan.KindLogRole: {service: "iam", version: version, name: "Role", named: true, global: true, tags: tagMap,
			fields: as(func(f form, r plan.Role) { role(f, r).Set("assumeRolePolicy", policyText(r.Trust)) })},
		plan.KindLogPolicy: {service: "iam", version: version, name: "RolePolicy", named: true, global: true,
			fields: as(func(f form, p plan.RolePolicy) { f.Set("role", p.Role).Set("policy", policyText(p.Document)) })},
		plan.KindDefaultACL: {version: version, name: "DefaultNetworkACL", named: true, tags: tagMap, fields: as(upjetDefaultACL)},
		plan.KindVPNGateway: {version: version, name: "VPNGateway", tags: tagMap, copies: []string{"amazonSideAsn", "availabilityZone"},
			fields: as(func(f form, g plan.VPNGateway) {
				if f.inVPC().Set("availabilityZone", g.Zone); g.ASN != 0 {
					f.Set("amazonSideAsn", strconv.FormatInt(g.ASN, 10))
				}
			}),
			read: sheddingCopies(func(o observedObject, e *plan.ObservedResource) {
				e.Name = cmp.Or(o.atProvider().Text("amazonSideAsn"), o.forProvider().Text("amazonSideAsn"))
			})},
		plan.KindVPNPropagation: {version: version, name: "VPNGatewayRoutePropagation", fixed: []string{"vpnGatewayId", "routeTableId"},
			fields: as(func(f form, l plan.Link) { f.id("vpnGatewayId", l.From).id("routeTableId", l.To) })},
		// Creating it again, as the provider does after a restart, finds the connection accepted and only tags it.
		plan.KindAcceptance: {
			version: revised, name: "VPCPeeringConnectionAccepter", tags: tagMap, lateInit: never, lags: true, fixed: []string{"vpcPeeringConnectionId"},
			fields: as(func(f form, a plan.Acceptance) {
				f.Set("vpcPeeringConnectionId", a.Connection).SetBool("autoAccept", true)
			}),
		},
		// A gateway may have associated the new attachment with its default table.
		plan.KindHubAssociation: {version: version, name: "TransitGatewayRouteTableAssociation", lateInit: never, fixed: hubFields,
			fields: as(func(f form, l plan.HubLink) { hubLink(f, l); f.SetBool("replaceExistingAssociation", true) })},
		plan.KindHubPropagation: {version: version, name: "TransitGatewayRouteTablePropagation", lateInit: never, fixed: hubFields, fields: as(hubLink)},
	}
}

func subnetGroup(f form, g plan.SubnetGroup) {
	f.ids("subnetIds", g.Subnets).Set("description", "Managed by netclaim")
}

func role(f form, r plan.Role) object.Object {
	return f.Set("description", "Writes the flow logs of one VPC").Set("permissionsBoundary", r.Boundary)
}

func policyText(document plan.PolicyDocument) string {
	// A policy holds only text.
	text, _ := json.Marshal(document)
	return string(text)
}
