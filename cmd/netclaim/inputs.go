package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/cli/preview"
)

// inputs are what render and plan both take.
type inputs struct {
	Files    []string `arg:"" name:"file" predictor:"file" help:"YAML or JSON that holds networks, or a folder of such files; - is standard input. Other kinds are ignored."`
	Provider *string  `enum:"${providers}" placeholder:"NAME" help:"The AWS provider to build with: provider-aws (the default), upjet or upjet-namespaced (the default for a Network)."`
	Settings string   `placeholder:"FILE" predictor:"file" help:"The platform's EnvironmentConfig, and any AddressPools. Without it no limits are checked."`
	Observed string   `placeholder:"FILE" predictor:"file" xor:"before" help:"The resources that exist now: the output of kubectl get managed -o yaml."`
}

var errStdinTwice = errors.New("netclaim: standard input can be read only once; give - for just one file")

// env reads all but the networks. More lists the command's other files.
func (in *inputs) env(c *console, more ...string) (preview.Environment, error) {
	var s preview.Environment
	all := slices.Concat(in.Files, more, []string{in.Settings, in.Observed})
	if i := slices.Index(all, manifest.Stdin); i >= 0 && slices.Contains(all[i+1:], manifest.Stdin) {
		return s, errStdinTwice
	}
	if in.Provider != nil {
		s.Provider = *in.Provider
	}
	if in.Settings != "" {
		docs, err := manifest.Load(in.Settings, c.in)
		if err != nil {
			return s, err
		}
		if s.Settings, err = preview.NewSettings(manifest.Name(in.Settings), docs); err != nil {
			return s, err
		}
	}
	if in.Observed == "" {
		return s, nil
	}
	docs, err := manifest.Load(in.Observed, c.in)
	if err == nil {
		s.Observed, err = preview.NewObserved(docs)
	}
	return s, err
}

// readNetworks returns the networks that could be read, beside the problems of the rest.
// One side of a comparison may be a folder with no networks, as before the first and after the last.
func readNetworks(c *console, names []string, provider string, compared bool) ([]preview.Network, error) {
	var found []manifest.Document
	var problems, barren []error
	for _, name := range names {
		files, isFolder := []string{name}, manifest.IsFolder(name)
		load := func(file string) ([]manifest.Document, error) { return manifest.Load(file, c.in) }
		if isFolder {
			load = manifest.LoadFound
			var err error
			files, err = manifest.FilesIn(name)
			problems = append(problems, err)
		}
		before, documents := len(found), 0
		var unread []error
		for _, file := range files {
			docs, err := load(file)
			networks, unsound := manifest.Networks(docs)
			found, documents, unread = append(found, networks...), documents+len(docs), append(unread, err, unsound)
		}
		switch err := errors.Join(unread...); {
		case err != nil:
			problems = append(problems, err)
		case documents == 0 && !isFolder:
			problems = append(problems, fmt.Errorf("%s: is empty; write a NetworkClaim, an XNetwork or a Network in it", manifest.Name(name)))
		case len(found) == before && (!isFolder || !compared):
			barren = append(barren, fmt.Errorf("%s: holds no NetworkClaim, XNetwork or Network of aws.netclaim.dev", manifest.Name(name)))
		}
	}
	// A shell's pattern matches other manifests too.
	if len(found) == 0 {
		problems = append(problems, barren...)
	}
	networks, err := preview.Networks(found, provider)
	return networks, errors.Join(append(problems, err)...)
}
