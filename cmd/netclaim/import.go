package main

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/cli/importer"
	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/network/policy"
	"github.com/netclaim/netclaim/internal/network/schema"
	"github.com/netclaim/netclaim/internal/network/zone"
	"github.com/netclaim/netclaim/internal/provider/awsread"
	"github.com/netclaim/netclaim/internal/provider/survey"
)

const importTimeout = 2 * time.Minute

type importCommand struct {
	VPCID     string `arg:"" name:"vpc-id" help:"The VPC to describe."`
	Region    string `required:"" env:"AWS_REGION" help:"The VPC's region."`
	Name      string `help:"The network's name. The default is based on the VPC's name."`
	Namespace string `default:"default" help:"The network's namespace."`
	Provider  string `enum:"${providers}" default:"provider-aws" placeholder:"NAME" help:"The AWS provider that will manage it: provider-aws (the default), upjet or upjet-namespaced."`
}

// Help follows the command's summary.
func (*importCommand) Help() string {
	return `It only reads AWS, and finds credentials and an endpoint as the AWS SDK does. The claim goes to standard output.
Standard error lists what the claim will manage, what it leaves alone, and what it cannot express.

Examples:

	netclaim import vpc-0123456789abcdef0 --region eu-west-1 --namespace team-a > claim.yaml
	netclaim import vpc-0123456789abcdef0 --region eu-west-1 --provider upjet`
}

var vpcID = regexp.MustCompile(`^vpc-[0-9a-f]{8,17}$`)

// Validate is called by the parser, so its errors are those of a wrong command line.
func (i *importCommand) Validate() error {
	switch {
	case i.VPCID == "" || i.Region == "":
		return nil // The parser says what is missing.
	case !vpcID.MatchString(i.VPCID):
		return fmt.Errorf("%q is not a VPC's ID; give one like vpc-0123456789abcdef0", i.VPCID)
	case !zone.IsRegion(i.Region):
		return fmt.Errorf("--region: %q is not an AWS region; %s", i.Region, schema.Suggest(i.Region, zone.Regions()))
	}
	for flag, name := range map[string]string{"--name": cmp.Or(i.Name, "unset"), "--namespace": i.Namespace} {
		if len(validation.IsDNS1123Label(name)) > 0 {
			return fmt.Errorf("%s: %q must be at most 63 lower-case letters, digits and inner hyphens", flag, name)
		}
	}
	return nil
}

// Run prints the claim.
func (i *importCommand) Run(c *console) error {
	ctx, cancel := context.WithTimeout(context.Background(), importTimeout)
	defer cancel()
	params := facts.SurveyParameters{Region: i.Region, Inventory: &facts.InventoryQuery{VPCID: i.VPCID}}
	seen, err := new(awsread.Reader).Read(ctx, survey.Access{}, params)
	switch {
	case err != nil && !slices.Contains(zone.Regions(), i.Region):
		return fmt.Errorf("netclaim: %w\n%s is not a region that netclaim knows; %s", err, i.Region, schema.Suggest(i.Region, zone.Regions()))
	case err != nil:
		return fmt.Errorf("netclaim: %w", err)
	}
	name, provider := cmp.Or(i.Name, importer.NetworkName(seen.Inventory.VPC)), managed.Named(i.Provider)
	found, err := importer.Describe(importer.Request{Inventory: seen.Inventory, Region: i.Region, Name: i.Namespace + "/" + name, Provider: provider})
	if err != nil {
		return fmt.Errorf("netclaim: %w", err)
	}
	text, err := manifest.MarshalInOrder(newClaim(provider, i.Namespace, name, found.Spec))
	if err == nil {
		_, err = c.out.Write(text)
	}
	if err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	c.warn(name, found.Warnings)
	return explain(c, found, i.Namespace)
}

type named struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace,omitempty"`
}

type claim struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   named  `json:"metadata"`
	Spec       struct {
		*api.NetworkSpec
		Secret named `json:"writeConnectionSecretToRef"`
	} `json:"spec"`
}

func newClaim(provider *managed.Provider, namespace, name string, spec *api.NetworkSpec) claim {
	c := claim{APIVersion: api.APIVersion, Kind: api.KindClaim, Metadata: named{name, namespace}}
	if provider.Namespaced {
		c.Kind = api.KindNetwork
	}
	c.Spec.NetworkSpec, c.Spec.Secret = spec, named{Name: name + "-network"}
	return c
}

func explain(c *console, found importer.Import, namespace string) error {
	out := tabwriter.NewWriter(c.err, 0, 0, 2, ' ', 0)
	for _, section := range found.Sections() {
		fmt.Fprintf(out, "%s:\n", section.Title)
		for _, line := range section.Lines {
			key, id, _ := strings.Cut(line, "\t")
			fmt.Fprintln(out, strings.TrimRight("  "+manifest.Printable(key)+"\t"+manifest.Printable(id), "\t"))
		}
	}
	access, err := manifest.MarshalInOrder(policy.Opening(namespace, found.Spec))
	if err != nil {
		return err
	}
	entry := strings.ReplaceAll(strings.TrimSpace(string(access)), "\n", "\n    ")
	fmt.Fprintf(out, "To allow this adoption, ask the platform team to add this to the settings' access:\n  - %s\n", entry)
	return out.Flush()
}
