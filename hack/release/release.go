package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

// The packages' metadata has these in place of a registry and a version.
const (
	anyRegistry = "registry.example.com/netclaim"
	anyVersion  = "v0.0.0"
)

// A Source says what goes into a package.
type Source struct {
	// Name is the last part of its repository.
	Name string
	Kind string
	// Variant ends the tag of a second package in one repository, so that moving between the two is an upgrade.
	Variant string
	// Manifests are patterns of files in the checkout, with the metadata first.
	Manifests []string
	// Command is the program that it runs, if any.
	Command string
	// CallsAWS adds CA certificates.
	CallsAWS bool
}

// The packages that every Configuration depends on.
var (
	Function = Source{
		Name: "function-netclaim", Kind: "Function", Command: "./cmd/function",
		Manifests: []string{"package/function/crossplane.yaml", "package/function/input.yaml"},
	}
	Provider = Source{
		Name: "provider-netclaim", Kind: "Provider", Command: "./cmd/provider", CallsAWS: true,
		Manifests: []string{"package/provider/crossplane.yaml", "apis/crds/*.yaml"},
	}
)

// Configurations has the Configuration for each AWS provider, by the name of the manifest that installs it.
var Configurations = map[string]Source{
	"provider-aws": {Name: "configuration-netclaim", Kind: "Configuration", Manifests: []string{
		"crossplane.yaml", "apis/definitions/xnetworks.yaml", "apis/compositions/provider-aws.yaml",
	}},
	"upjet": {Name: "configuration-netclaim-upjet", Kind: "Configuration", Manifests: []string{
		"package/configuration/upjet/crossplane.yaml", "package/configuration/upjet/activation.yaml",
		"apis/definitions/xnetworks.yaml", "apis/compositions/upjet.yaml",
	}},
	"upjet-v1": {Name: "configuration-netclaim-upjet", Variant: "-crossplane-v1", Kind: "Configuration", Manifests: []string{
		"package/configuration/upjet-v1/crossplane.yaml", "apis/definitions/xnetworks.yaml", "apis/compositions/upjet.yaml",
	}},
	"upjet-namespaced": {Name: "configuration-netclaim-upjet-namespaced", Kind: "Configuration", Manifests: []string{
		"package/configuration/upjet-namespaced/crossplane.yaml", "package/configuration/upjet-namespaced/activation.yaml",
		"apis/definitions/networks.yaml", "apis/compositions/upjet-namespaced.yaml",
	}},
}

// A Release is one version of the packages, for one registry.
type Release struct {
	// Root is the top of the checkout.
	Root string
	// Registry is a host and a path, under which each package has a repository.
	Registry      string
	Version       string
	Architectures []string
}

// Crossplane resolves dependencies by semantic version, and a tag cannot hold build metadata.
var semanticVersion = regexp.MustCompile(`^v\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$`)

// Tag returns where a package is pushed.
func (r Release) Tag(s Source) (name.Tag, error) {
	if !semanticVersion.MatchString(r.Version) {
		return name.Tag{}, fmt.Errorf("cannot release the version %q: give one such as v1.2.3", r.Version)
	}
	tag, err := name.NewTag(r.Registry+"/"+s.Name+":"+r.Version+s.Variant, name.StrictValidation)
	if err != nil || strings.Contains(r.Registry+"/", "//") {
		return tag, fmt.Errorf("cannot release to the registry %q: give a host and a path, in lower case, such as %s", r.Registry, anyRegistry)
	}
	return tag, nil
}

var (
	separators = regexp.MustCompile(`[./:]`)
	notInLabel = regexp.MustCompile(`[^a-z0-9-]`)
)

// installedName is the name that the package manager gives a dependency.
func installedName(tag name.Tag) string {
	const longest = 63
	path := tag.RepositoryStr()
	path = path[:min(len(path), longest)]
	return strings.Trim(notInLabel.ReplaceAllString(separators.ReplaceAllString(path, "-"), ""), "-")
}

// Stream returns a package's manifests, aimed at the release's registry.
func (r Release) Stream(s Source) (string, error) {
	function, err := r.Tag(Function)
	if err != nil {
		return "", err
	}
	var documents []string
	for _, pattern := range s.Manifests {
		files, _ := filepath.Glob(filepath.Join(r.Root, pattern)) // The patterns are well formed.
		if len(files) == 0 {
			return "", fmt.Errorf("cannot find %s", pattern)
		}
		for _, file := range files {
			content, err := os.ReadFile(file)
			if err != nil {
				return "", fmt.Errorf("cannot read a manifest: %w", err)
			}
			documents = append(documents, strings.TrimPrefix(string(content), "---\n"))
		}
	}
	return strings.NewReplacer(
		"package: "+anyRegistry, "package: "+r.Registry,
		">="+anyVersion, ">="+r.Version,
		"functionRef:\n      name: "+Function.Name, "functionRef:\n      name: "+installedName(function),
	).Replace(strings.Join(documents, "---\n")), nil
}

// Installer returns the objects that install packages, or upgrade them however they were installed.
func (r Release) Installer(sources ...Source) (string, error) {
	const object = "---\napiVersion: pkg.crossplane.io/v1\nkind: %s\nmetadata:\n  name: %s\nspec:\n  package: %s\n"
	var out strings.Builder
	for _, s := range sources {
		tag, err := r.Tag(s)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&out, object, s.Kind, installedName(tag), tag)
	}
	return out.String(), nil
}

// A Package is an image for each architecture.
type Package struct {
	// Name starts the names of its files.
	Name   string
	Tag    name.Tag
	Images map[string]v1.Image
}

// Build compiles and assembles a package.
func (r Release) Build(ctx context.Context, s Source) (Package, error) {
	tag, err := r.Tag(s)
	if err != nil {
		return Package{}, err
	}
	stream, err := r.Stream(s)
	if err != nil {
		return Package{}, err
	}
	p := Package{Name: s.Name + s.Variant, Tag: tag, Images: map[string]v1.Image{}}
	for _, architecture := range r.Architectures {
		var files []file
		if s.Command != "" {
			if files, err = r.runtime(ctx, s, architecture); err != nil {
				return p, err
			}
		}
		if p.Images[architecture], err = assemble(r.Version, architecture, stream, files); err != nil {
			return p, fmt.Errorf("cannot assemble %s: %w", s.Name, err)
		}
	}
	return p, nil
}

// Write saves each image as NAME-ARCHITECTURE.xpkg, which `crossplane xpkg push` takes.
func (p Package) Write(dir string) error {
	for architecture, image := range p.Images {
		path := filepath.Join(dir, p.Name+"-"+architecture+".xpkg")
		if err := tarball.WriteToFile(path, p.Tag, image); err != nil {
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
	}
	return nil
}
