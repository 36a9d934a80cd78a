package main

import (
	"errors"
	"fmt"

	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/cli/preview"
)

type renderCommand struct {
	inputs
}

// Help follows the command's summary.
func (*renderCommand) Help() string {
	return `The output is a YAML stream, as crossplane render prints. Resources that wait for another's ID are paused.

Examples:

	netclaim render claim.yaml
	netclaim render claim.yaml --provider upjet --settings settings.yaml
	kubectl get managed -o yaml | netclaim render claim.yaml --observed -`
}

// Run prints each network that is accepted, and returns the problems of the rest.
func (r *renderCommand) Run(c *console) error {
	env, err := r.env(c)
	if err != nil {
		return err
	}
	networks, err := readNetworks(c, r.Files, env.Provider, false)
	problems := []error{err}

	type printout struct {
		network  preview.Network
		text     []byte
		warnings []string
	}
	for p, err := range inOrder(networks, func(n preview.Network) (printout, error) {
		rendering, err := env.Render(n)
		if err != nil {
			return printout{}, err
		}
		text, err := manifest.Marshal(rendering.Objects)
		return printout{n, text, rendering.Warnings}, err
	}) {
		problems = append(problems, err)
		c.warn(p.network.String(), p.warnings)
		if _, err := c.out.Write(p.text); err != nil {
			return fmt.Errorf("cannot write the output: %w", err)
		}
	}
	return errors.Join(problems...)
}
