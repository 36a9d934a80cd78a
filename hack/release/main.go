// Command release builds netclaim's Crossplane packages for the architectures that it is given, and may
// push them. Beside them it writes, for each AWS provider, the manifest that installs them. It needs
// only Go: no Docker daemon and no base image.
//
// It is a module of its own, so that netclaim's module does not depend on registry libraries.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

func main() {
	log.SetFlags(0)
	var r Release
	root := flag.String("root", "../..", "The top of the checkout.")
	flag.StringVar(&r.Registry, "registry", "", "The host and path that the packages are for.")
	flag.StringVar(&r.Version, "version", "", "Their tag, such as v1.2.3.")
	out := flag.String("out", "", "The folder to write to.")
	push := flag.Bool("push", false, "Push the packages too.")
	flag.Parse()

	var err error
	if r.Root, err = filepath.Abs(*root); err != nil {
		log.Fatal(err)
	}
	r.Architectures = flag.Args()
	if err := run(context.Background(), r, *out, *push); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, r Release, out string, push bool) error {
	if len(r.Architectures) == 0 {
		return errors.New("cannot build for no architecture: name some, such as amd64 arm64")
	}
	if err := os.MkdirAll(out, 0o750); err != nil {
		return fmt.Errorf("cannot create the folder for packages: %w", err)
	}
	// The Configurations go last, so that none is published before what it depends on.
	sources := []Source{Function, Provider}
	for _, provider := range slices.Sorted(maps.Keys(Configurations)) {
		configuration := Configurations[provider]
		sources = append(sources, configuration)
		installer, err := r.Installer(Function, Provider, configuration)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, provider+".yaml"), []byte(installer), 0o600); err != nil {
			return fmt.Errorf("cannot write a manifest: %w", err)
		}
	}
	for _, s := range sources {
		p, err := r.Build(ctx, s)
		if err != nil {
			return err
		}
		if err := p.Write(out); err != nil {
			return err
		}
		if push {
			if err := p.Push(ctx); err != nil {
				return err
			}
		}
		fmt.Println(p.Tag)
	}
	return nil
}
