package upjetstandin

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// A serviceKind names a kind in both scopes.
type serviceKind struct{ service, kind string }

// rareKinds are served only by an Engine.
var rareKinds = map[serviceKind]kind{
	{"rds", "SubnetGroup"}:         {resource: "aws_db_subnet_group", named: true},
	{"elasticache", "SubnetGroup"}: {resource: "aws_elasticache_subnet_group", named: true},
	{"cloudwatchlogs", "Group"}:    {resource: "aws_cloudwatch_log_group", named: true, neverCopied: "namePrefix"},
	{"iam", "Role"}:                {resource: "aws_iam_role", named: true, neverCopied: "managedPolicyArns inlinePolicy"},
	{"iam", "RolePolicy"}:          {resource: "aws_iam_role_policy", named: true, untagged: true, idFrom: "role"},

	{"ec2", "DefaultNetworkACL"}:            {resource: "aws_default_network_acl"},
	{"ec2", "VPCPeeringConnectionAccepter"}: {resource: "aws_vpc_peering_connection_accepter"},
	{"ec2", "VPNGateway"}:                   {resource: "aws_vpn_gateway"},
	{"ec2", "VPNGatewayRoutePropagation"}:   {resource: "aws_vpn_gateway_route_propagation", untagged: true},
	{"ec2", "TransitGatewayRouteTableAssociation"}: {
		resource: "aws_ec2_transit_gateway_route_table_association", untagged: true, idFrom: hubLinkID,
	},
	{"ec2", "TransitGatewayRouteTablePropagation"}: {
		resource: "aws_ec2_transit_gateway_route_table_propagation", untagged: true, idFrom: hubLinkID,
	},
}

const hubLinkID = "transitGatewayRouteTableId transitGatewayAttachmentId"

var groupSuffixes = []string{".aws.upbound.io", ".aws.m.upbound.io"}

// Serves reports whether an API group is upjet's.
func Serves(group string) bool {
	return strings.Contains(group, ".aws.") && strings.HasSuffix(group, ".upbound.io")
}

func kindOf(gvk schema.GroupVersionKind) kind {
	service, _, _ := strings.Cut(gvk.Group, ".")
	if k, ok := rareKinds[serviceKind{service, gvk.Kind}]; ok {
		return k
	}
	return kinds[gvk.Kind]
}

// id returns the ID under which upjet looks for an object's resource, or nothing if it cannot look yet.
func (k kind) id(objectName, externalName string, spec Fields) string {
	var parts []string
	for _, field := range words(k.idFrom) {
		parts = append(parts, spec.Text(field))
	}
	switch {
	case k.foundBySpec:
		return objectName
	case k.named:
		return strings.Join(append(parts, externalName), ":")
	case len(parts) > 0:
		return strings.Join(parts, "_")
	}
	return externalName
}
