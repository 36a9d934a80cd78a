package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/netclaim/netclaim/internal/cli/picture"
	"github.com/netclaim/netclaim/internal/cli/preview"
	"github.com/netclaim/netclaim/internal/cli/review"
)

type planCommand struct {
	inputs
	From          []string `placeholder:"OLD" sep:"none" predictor:"file" xor:"before" help:"An earlier version of the files or folders, to show what the edit does. May be repeated."`
	Output        string   `short:"o" enum:"table,json,svg,markdown" default:"table" help:"The format: table, json, svg, or markdown for a pull request."`
	FailOnRemoval bool     `help:"Exit with status 3 if the edit removes or replaces anything in AWS."`
}

var errRemoval = errors.New("netclaim: --fail-on-removal")

// Help follows the command's summary.
func (*planCommand) Help() string {
	return `With --from or --observed it also shows what the edit adds, changes and removes, and any break in egress.

Examples:

	netclaim plan claim.yaml
	netclaim plan claim.yaml -o svg > network.svg
	netclaim plan networks --from ../main/networks -o markdown
	git show main:claim.yaml | netclaim plan claim.yaml --from - --fail-on-removal
	kubectl get managed -o yaml | netclaim plan claim.yaml --observed -`
}

// Validate refuses a check that could never fail.
func (p *planCommand) Validate() error {
	if p.FailOnRemoval && len(p.From) == 0 && p.Observed == "" {
		return errors.New("--fail-on-removal needs something to compare with; add --from or --observed")
	}
	return nil
}

// Run reports on each network, and returns the problems of those that are refused.
func (p *planCommand) Run(c *console) error {
	env, err := p.env(c, p.From...)
	if err != nil {
		return err
	}
	compared := len(p.From) > 0
	env.MustCompare = p.FailOnRemoval
	networks, unread := readNetworks(c, p.Files, env.Provider, compared)
	earlier, unreadEarlier := readNetworks(c, p.From, env.Provider, compared)
	problems := []error{unread, unreadEarlier}
	if len(networks)+len(earlier) == 0 && errors.Join(problems...) == nil {
		problems = append(problems, errors.New("netclaim: neither version has a network; check the folders' names"))
	}
	if err := errors.Join(problems...); err != nil && (compared || p.Output == "markdown") {
		// A network that could not be read would look added or deleted, or be missing from a review.
		if p.Output == "markdown" {
			_, unwritten := c.out.Write(review.Failure(err))
			return errors.Join(err, unwritten)
		}
		return err
	}

	for _, n := range networks {
		if p.FailOnRemoval && env.Observed != nil && !env.Observed.Has(n) {
			problems = append(problems, n.Problem("--fail-on-removal: none of the observed objects belongs to "+n.String()+
				", so nothing can be checked; check its name, its namespace and the input, or plan a new network without that flag"))
		}
	}

	reports, removals := []preview.Report{}, 0
	for r, err := range inOrder(preview.Pair(networks, earlier, compared), env.Plan) {
		problems, reports = append(problems, err), append(reports, r)
		c.warn(r.Kind+" "+r.FullName(), r.Warnings)
		if r.Edit != nil {
			removals += r.Edit.Count(preview.Remove, preview.Replace)
		}
	}
	if err := p.write(c.out, reports); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	if err := errors.Join(problems...); err != nil || !p.FailOnRemoval || removals == 0 {
		return err
	}
	return fmt.Errorf("%w: the edit removes or replaces %s", errRemoval, preview.Plural(removals, "resource"))
}

func (p *planCommand) write(w io.Writer, reports []preview.Report) error {
	var out []byte
	switch p.Output {
	case "json":
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(struct {
			Networks []preview.Report `json:"networks"`
		}{reports})
	case "svg":
		out = picture.Draw(reports)
	case "markdown":
		out = review.Write(reports)
	default:
		for _, r := range reports {
			table := r.Table()
			if len(out) > 0 && len(table) > 0 {
				out = append(out, '\n')
			}
			out = append(out, table...)
		}
	}
	_, err := w.Write(out)
	return err
}
