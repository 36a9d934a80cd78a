package writelog

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/test/awsproxy"
)

// parse reads lines of an action, its query, and then what it created, or ! and its error.
func parse(t *testing.T, lines ...string) []awsproxy.Write {
	t.Helper()
	var writes []awsproxy.Write
	for _, line := range lines {
		words := append(strings.Fields(line), "")
		params, err := url.ParseQuery(words[1])
		if err != nil {
			t.Fatal(err)
		}
		w := awsproxy.Write{Action: words[0], Params: params}
		w.Created, w.Error, _ = strings.Cut(words[2], "!")
		writes = append(writes, w)
	}
	return writes
}

func TestRoutes(t *testing.T) {
	const (
		to       = " RouteTableId=rtb-private&DestinationCidrBlock="
		remove   = "DeleteRoute" + to + "0.0.0.0/0"
		create   = "CreateRoute" + to + "0.0.0.0/0&TransitGatewayId=tgw-1"
		replace  = "ReplaceRoute" + to + "0.0.0.0/0&TransitGatewayId=tgw-1"
		low      = "CreateRoute" + to + "0.0.0.0/1&TransitGatewayId=tgw-1"
		high     = "CreateRoute" + to + "128.0.0.0/1&TransitGatewayId=tgw-1"
		dropLow  = "DeleteRoute" + to + "0.0.0.0/1"
		dropHigh = "DeleteRoute" + to + "128.0.0.0/1"
		dropNAT  = "DeleteNatGateway NatGatewayId=nat-1"
	)
	built := []string{
		"AssociateRouteTable RouteTableId=rtb-public&SubnetId=public assoc-1",
		"AssociateRouteTable RouteTableId=rtb-private&SubnetId=private assoc-2",
		"CreateNatGateway SubnetId=public nat-1",
		"CreateTransitGatewayVpcAttachment TransitGatewayId=tgw-1 attach-1",
		"CreateRoute RouteTableId=rtb-public&DestinationCidrBlock=0.0.0.0/0&GatewayId=igw-1",
		"CreateRoute" + to + "0.0.0.0/0&NatGatewayId=nat-1",
	}
	for name, c := range map[string]struct {
		edit []string
		// gaps are each a subnet, a destination, and the action that opened the gap.
		gaps  []string
		moved bool
	}{
		"in place":               {[]string{replace, dropNAT}, nil, true},
		"bridged":                {[]string{low, high, remove, create, dropLow, dropHigh, dropNAT}, nil, true},
		"removed for good":       {[]string{remove, dropNAT}, nil, false},
		"deleted and made again": {[]string{remove, create}, []string{"private 0.0.0.0 DeleteRoute"}, true},
		"with one half":          {[]string{low, remove, create, dropLow}, []string{"private 128.0.0.0 DeleteRoute"}, true},
		"with a refused half":    {[]string{low + " !Throttled", high, remove, create}, []string{"private 0.0.0.0 DeleteRoute"}, true},
		"the gateway goes first": {[]string{dropNAT, replace}, []string{"private 0.0.0.0 DeleteNatGateway"}, true},
		"a half is a blackhole": {
			[]string{low, "DeleteTransitGatewayVpcAttachment TransitGatewayAttachmentId=attach-1", dropLow},
			[]string{"private 0.0.0.0 DeleteTransitGatewayVpcAttachment"}, false,
		},
		"the gateway loses its own way out": {
			[]string{"DetachInternetGateway InternetGatewayId=igw-1", replace}, []string{"private 0.0.0.0 DetachInternetGateway"}, true,
		},
		"the subnet loses its table": {
			[]string{"DisassociateRouteTable AssociationId=assoc-2", built[1]}, []string{"private 0.0.0.0 DisassociateRouteTable"}, false,
		},
	} {
		t.Run(name, func(t *testing.T) {
			result := Routes(parse(t, slices.Concat(built, c.edit)...), len(built))
			var gaps []string
			for _, g := range result.Gaps {
				gaps = append(gaps, g.Subnet+" "+g.Destination+" "+g.From.Action)
			}
			if !slices.Equal(gaps, c.gaps) {
				t.Errorf("got the gaps %q, want %q", gaps, c.gaps)
			}
			if moved := slices.Equal(result.Moved, []string{"private"}); moved != c.moved {
				t.Errorf("got the moved subnets %q, want private among them: %t", result.Moved, c.moved)
			}
		})
	}
}
