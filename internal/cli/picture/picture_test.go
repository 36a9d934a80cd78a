package picture

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/cli/preview"
)

type drawing struct {
	Width  int `xml:"width,attr"`
	Height int `xml:"height,attr"`
	Rects  []struct {
		X     int    `xml:"x,attr"`
		Y     int    `xml:"y,attr"`
		W     int    `xml:"width,attr"`
		H     int    `xml:"height,attr"`
		Round int    `xml:"rx,attr"`
		Class string `xml:"class,attr"`
	} `xml:"g>rect"`
	Texts []string `xml:"g>text"`
}

func report(t *testing.T, spec string) preview.Report {
	t.Helper()
	docs, err := manifest.Read("test", strings.NewReader("{kind: XNetwork, metadata: {name: a}, spec: {region: us-east-1, cidrBlock: 10.0.0.0/16, "+spec+"}}"))
	if err != nil {
		t.Fatal(err)
	}
	networks, err := preview.Networks(docs, "")
	if err != nil {
		t.Fatal(err)
	}
	r, err := preview.Environment{Provider: "upjet"}.Plan(preview.Subject{New: &networks[0]})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func parse(t *testing.T, r preview.Report) drawing {
	t.Helper()
	var d drawing
	if err := xml.Unmarshal(Draw([]preview.Report{r}), &d); err != nil {
		t.Fatal(err)
	}
	return d
}

func TestEverythingIsDrawnInItsOwnPlace(t *testing.T) {
	for _, c := range []struct {
		spec   string
		labels []string
	}{
		{"availabilityZoneCount: 1", []string{"Internet gateway", "NAT gateway"}},
		{"availabilityZoneCount: 6, egress: {mode: Single}", []string{"use1-az6", "NAT gateway"}},
		{"egress: {mode: Regional}, tiers: [{name: apps}]", []string{"Internet gateway", "Regional NAT gateway"}},
		{"egress: {mode: External, targets: [{natGatewayId: nat-0123456789abcdef0}]}, tiers: [{name: apps}]", []string{"NAT gateway nat-0123456789abcdef0: 0.0.0.0/0"}},
		{"subnets: [{name: a, type: Public, availabilityZone: us-east-1a}, {name: b, availabilityZone: us-east-1b}]", []string{"NAT gateway"}},
		{
			`ipv6: {enabled: true}, secondaryCidrBlocks: [100.64.0.0/16], endpoints: [{service: s3}, {service: sts}],
			transitGateway: {id: tgw-0123456789abcdef0, destinationCidrBlocks: [10.128.0.0/9]},
			tiers: [{name: a, type: Isolated}, {name: b}, {name: c, type: Public}, {name: d, type: Public}, {name: e}, {name: f, role: Pods, within: 100.64.0.0/16}]`,
			[]string{"100.64.0.0/16", "Gateway endpoint: s3", "Interface endpoint: sts", "Egress-only gateway: ::/0", "Transit gateway tgw-0123456789abcdef0: 10.128.0.0/9"},
		},
	} {
		r := report(t, c.spec)
		d := parse(t, r)
		for _, tier := range r.Layout.Tiers {
			for _, s := range tier.Subnets {
				c.labels = append(c.labels, s.CIDR.String())
			}
		}
		for _, label := range c.labels {
			if !slices.Contains(d.Texts, label) {
				t.Errorf("%s: %q is not drawn", c.spec, label)
			}
		}
		for i, a := range d.Rects {
			if a.X < 0 || a.Y < 0 || a.W <= 0 || a.X+a.W > d.Width || a.Y+a.H > d.Height {
				t.Errorf("%s: %+v is outside the picture", c.spec, a)
			}
			// Things of one sort have the same corners. Only the bar's slivers, which have none, may overlap.
			for _, b := range d.Rects[:i] {
				if a.Round == b.Round && a.Round > 0 && b.Class != "card" && a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H {
					t.Errorf("%s: %+v overlaps %+v", c.spec, a, b)
				}
			}
		}
	}
}

func TestTextStaysText(t *testing.T) {
	r := report(t, "availabilityZoneCount: 1")
	r.Name, r.Layout.Tiers[0].Name = `<b>&"`, "</text>"
	d := parse(t, r)
	if !slices.Contains(d.Texts, r.Name) || !slices.Contains(d.Texts, "</text>") {
		t.Errorf("got the texts %q", d.Texts)
	}
}
