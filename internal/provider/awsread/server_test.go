package awsread

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/retry"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/provider/survey"
)

// A server speaks EC2's protocol to the real SDK, one item to a page.
type server struct {
	lists map[string]list
	// refuse maps an action to the error code that it gets.
	refuse map[string]string
	calls  []call

	reader *Reader
	access survey.Access
}

type list struct {
	element string
	items   []string
}

type call struct {
	url.Values
	authorization string
}

const (
	ours     = `<tagSet><item><key>aws.netclaim.dev/network</key><value>n</value></item></tagSet>`
	assumed  = `<AssumeRoleResponse><AssumeRoleResult><Credentials><AccessKeyId>assumed</AccessKeyId><SecretAccessKey>s</SecretAccessKey><SessionToken>t</SessionToken><Expiration>2999-01-01T00:00:00Z</Expiration></Credentials></AssumeRoleResult></AssumeRoleResponse>`
	refusal  = `<Error><Code>%s</Code><Message>No. Encoded authorization failure message: %d</Message></Error>`
	zoneItem = `<item><zoneName>eu-west-1%s</zoneName><zoneId>euw1-az%d</zoneId><zoneType>availability-zone</zoneType><zoneState>available</zoneState></item>`
)

// x writes pairs of an element and its content.
func x(pairs ...string) (xml string) {
	for i := 0; i < len(pairs); i += 2 {
		xml += fmt.Sprintf("<%s>%s</%[1]s>", pairs[i], pairs[i+1])
	}
	return xml
}

func items(contents ...string) string {
	return "<item>" + strings.Join(contents, "</item><item>") + "</item>"
}

func newServer(t *testing.T) *server {
	// The SDK must find no identity of the machine's, and must look for none.
	for _, pair := range os.Environ() {
		if name, _, _ := strings.Cut(pair, "="); strings.HasPrefix(name, "AWS_") {
			t.Setenv(name, "")
		}
	}
	t.Setenv("AWS_EC2_METADATA_DISABLED", "true")
	t.Setenv("AWS_CONFIG_FILE", filepath.Join(t.TempDir(), "none"))
	t.Setenv("AWS_SHARED_CREDENTIALS_FILE", filepath.Join(t.TempDir(), "none"))

	s := &server{lists: account(), refuse: map[string]string{}}
	web := httptest.NewServer(s)
	t.Cleanup(web.Close)
	s.access = survey.Access{Name: "default", AccessKeyID: "static", SecretAccessKey: "s", Endpoint: web.URL}
	s.reader = &Reader{retryer: func() aws.Retryer { return retry.AddWithMaxAttempts(retry.NewStandard(), 1) }}
	return s
}

func (s *server) read(t *testing.T, vpcID string, subnetIDs ...string) (facts.SurveyObservation, error) {
	return s.reader.Read(t.Context(), s.access, facts.SurveyParameters{Region: "eu-west-1", VPCID: vpcID, SubnetIDs: subnetIDs})
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	action := r.FormValue("Action")
	s.calls = append(s.calls, call{r.Form, r.Header.Get("Authorization")})
	var body string
	switch code := s.refuse[action]; {
	case code != "" && (action == "AssumeRole" || action == "GetCallerIdentity"):
		w.WriteHeader(http.StatusForbidden)
		body = x("ErrorResponse", fmt.Sprintf(refusal, code, len(s.calls)))
	case code != "":
		w.WriteHeader(http.StatusBadRequest)
		body = x("Response", x("Errors", fmt.Sprintf(refusal, code, len(s.calls)), "RequestID", strconv.Itoa(len(s.calls))))
	case action == "AssumeRole":
		body = assumed
	case action == "GetCallerIdentity":
		account := "111"
		if strings.Contains(r.Header.Get("Authorization"), "Credential=assumed/") {
			account = "222"
		}
		body = x(action+"Response", x(action+"Result", x("Account", account)))
	case action == "DescribeAvailabilityZones":
		body = x(action+"Response", x("availabilityZoneInfo", fmt.Sprintf(zoneItem+zoneItem, "b", 2, "a", 1)))
	case action == "DescribeVpcAttribute":
		name := r.FormValue("Attribute")
		body = x(action+"Response", x(name, x("value", strconv.FormatBool(name == "enableDnsSupport"))))
	default:
		l := s.lists[action]
		i, _ := strconv.Atoi(r.FormValue("NextToken"))
		if i < len(l.items) {
			body = x(l.element, items(l.items[i]))
		}
		if i+1 < len(l.items) {
			body += x("nextToken", strconv.Itoa(i+1))
		}
		body = x(action+"Response", body)
	}
	_, _ = w.Write([]byte(body))
}

// account is what the server holds. It applies no filters.
func account() map[string]list {
	eni := func(id, description string) string { return x("networkInterfaceId", id, "description", description) }
	association := func(id, subnet, state string) string {
		return x("routeTableAssociationId", id, "subnetId", subnet, "associationState", x("state", state))
	}
	return map[string]list{
		"DescribeVpcs": {"vpcSet", []string{x("vpcId", "vpc-1", "ownerId", "111", "cidrBlock", "10.0.0.0/16", "dhcpOptionsId", "dopt-1",
			"cidrBlockAssociationSet", items(x("cidrBlock", "10.0.0.0/16"), x("cidrBlock", "100.64.0.0/16", "cidrBlockState", x("state", "associated")),
				x("cidrBlock", "10.9.0.0/16", "cidrBlockState", x("state", "disassociated"))),
			"ipv6CidrBlockAssociationSet", items(x("ipv6CidrBlock", "2001:db8::/56")))}},
		"DescribeSubnets": {"subnetSet", []string{
			x("subnetId", "subnet-b", "vpcId", "vpc-1", "availabilityZone", "eu-west-1b", "availableIpAddressCount", "9",
				"tagSet", items(x("key", "team", "value", "a"), x("key", "kubernetes.io/cluster/c", "value", "shared"))),
			x("subnetId", "subnet-a", "vpcId", "vpc-1", "availabilityZone", "eu-west-1a", "availabilityZoneId", "euw1-az1", "cidrBlock", "10.0.0.0/24"),
		}},
		"DescribeDhcpOptions": {"dhcpOptionsSet", []string{x("dhcpConfigurationSet", items(
			x("key", "domain-name", "valueSet", items(x("value", "corp.example"))),
			x("key", "domain-name-servers", "valueSet", items(x("value", "10.9.0.2")))))}},
		"DescribeNetworkAcls": {"networkAclSet", []string{
			x("networkAclId", "acl-unused"),
			x("networkAclId", "acl-1", "associationSet", items(x("subnetId", "subnet-a")), "entrySet", items(
				x("ruleNumber", "32767", "protocol", "-1", "ruleAction", "deny", "cidrBlock", "0.0.0.0/0"),
				x("ruleNumber", "100", "protocol", "6", "ruleAction", "allow", "egress", "true", "cidrBlock", "10.0.0.0/8", "portRange", x("from", "1024", "to", "65535")))),
		}},
		"DescribeInternetGateways": {"internetGatewaySet", []string{x("internetGatewayId", "igw-1")}},
		"DescribeNatGateways": {"natGatewaySet", []string{
			x("natGatewayId", "nat-2", "subnetId", "subnet-a", "state", "failed", "failureMessage", "no gateway", "connectivityType", "private"),
			x("natGatewayId", "nat-1", "subnetId", "subnet-a", "state", "available",
				"natGatewayAddressSet", items(x("networkInterfaceId", "eni-nat", "publicIp", "192.0.2.1"))) + ours,
		}},
		"DescribeRouteTables": {"routeTableSet", []string{
			x("routeTableId", "rtb-3", "associationSet", items(association("as-z", "subnet-z", "associated"), association("as-old", "subnet-b", "disassociated"))),
			x("routeTableId", "rtb-2", "associationSet", items(association("as-a", "subnet-a", "associated")), "routeSet", items(
				x("destinationCidrBlock", "10.0.0.0/16", "gatewayId", "local"),
				x("destinationPrefixListId", "pl-1", "gatewayId", "vpce-1"),
				x("destinationCidrBlock", "10.8.0.0/16", "gatewayId", "vgw-1", "origin", "EnableVgwRoutePropagation"),
				x("destinationCidrBlock", "0.0.0.0/0", "networkInterfaceId", "eni-1", "instanceId", "i-1", "state", "blackhole"))),
			x("routeTableId", "rtb-1", "associationSet", items(x("main", "true"))),
		}},
		"DescribeVpcEndpoints": {"vpcEndpointSet", []string{
			x("vpcEndpointId", "vpce-1", "serviceName", "sts", "state", "Available", "networkInterfaceIdSet", items("eni-sts"),
				"vpcEndpointType", "Interface", "privateDnsEnabled", "true", "subnetIdSet", items("subnet-b"), "groupSet", items(x("groupId", "sg-2"))) + ours,
			x("vpcEndpointId", "vpce-2", "serviceName", "com.amazonaws.eu-west-1.guardduty-data", "networkInterfaceIdSet", items("eni-guard")),
		}},
		"DescribeTransitGatewayVpcAttachments": {"transitGatewayVpcAttachments", []string{x("transitGatewayAttachmentId", "tgw-attach-1") + ours}},
		"DescribeSecurityGroups": {"securityGroupInfo", []string{
			x("groupId", "sg-2", "groupName", "nodes", "ownerId", "111") + ours,
			x("groupId", "sg-1", "groupName", "default", "ownerId", "111"),
		}},
		"DescribeSecurityGroupRules": {"securityGroupRuleSet", []string{
			x("securityGroupRuleId", "sgr-2", "groupId", "sg-2", "isEgress", "true", "ipProtocol", "-1", "cidrIpv4", "0.0.0.0/0"),
			x("securityGroupRuleId", "sgr-1", "groupId", "sg-2", "ipProtocol", "tcp", "fromPort", "80", "toPort", "443",
				"referencedGroupInfo", x("groupId", "sg-9"), "description", "elbv2.k8s.aws/targetGroupBinding=shared"),
		}},
		"DescribeNetworkInterfaces": {"networkInterfaceSet", []string{
			eni("eni-nat", ""), eni("eni-sts", ""), eni("eni-guard", ""),
			eni("eni-tgw", "Network Interface for Transit Gateway Attachment tgw-attach-1"),
			eni("eni-2", "Interface for NAT Gateway nat-2"),
			eni("eni-1", "") + x("attachment", x("instanceId", "i-1")),
		}},
	}
}
