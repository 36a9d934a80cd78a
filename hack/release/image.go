package main

import (
	"archive/tar"
	"bytes"
	"context"
	"encoding/pem"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/google/go-containerregistry/pkg/authn"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"golang.org/x/crypto/x509roots/fallback/bundle"
)

const (
	entrypoint = "entrypoint"
	// Kubernetes can check runAsNonRoot only against a number.
	nonRoot = "65532:65532"
	// Crossplane downloads only the layer that has this annotation.
	layerAnnotation = "io.crossplane.xpkg"
)

// A file with a name that ends in a slash is a folder.
type file struct {
	name    string
	mode    int64
	content []byte
}

// runtime returns all the files that a package's program needs.
func (r Release) runtime(ctx context.Context, s Source, architecture string) ([]file, error) {
	// No flag here changes how packages compile, so the build shares its cache with the tests. GOFLAGS can add some.
	path := filepath.Join(r.Root, "bin", "linux-"+architecture, s.Name)
	build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", path, s.Command)
	build.Dir = r.Root
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS=linux", "GOARCH="+architecture)
	if out, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("cannot build %s for %s: %w\n%s", s.Name, architecture, err, out)
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the program: %w", err)
	}
	files := []file{{entrypoint, 0o755, program}}
	if s.CallsAWS {
		files = append(files, file{"etc/", 0o755, nil}, file{"etc/ssl/", 0o755, nil}, file{"etc/ssl/certs/", 0o755, nil},
			file{"etc/ssl/certs/ca-certificates.crt", 0o644, certificates()})
	}
	return files, nil
}

// certificates returns Mozilla's roots as go.mod pins them, and so none that only the building machine trusts.
func certificates() []byte {
	var all []byte
	for root := range bundle.Roots() {
		// A PEM file cannot say that a root is trusted only in part.
		if root.Constraint == nil {
			all = append(all, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Certificate})...)
		}
	}
	return all
}

// layer holds no time or owner, so the same files give the same digest.
func layer(files ...file) (v1.Layer, error) {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	for _, f := range files {
		if err := w.WriteHeader(&tar.Header{Name: f.name, Mode: f.mode, Size: int64(len(f.content))}); err != nil {
			return nil, err
		}
		if _, err := w.Write(f.content); err != nil {
			return nil, err
		}
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }
	return tarball.LayerFromOpener(open, tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching)
}

func assemble(version, architecture, stream string, runtime []file) (v1.Image, error) {
	metadata, err := layer(file{"package.yaml", 0o644, []byte(stream)})
	if err != nil {
		return nil, err
	}
	digest, err := metadata.Digest()
	if err != nil {
		return nil, err
	}
	config := v1.Config{Labels: map[string]string{
		"org.opencontainers.image.version": version,
		// An .xpkg file cannot hold annotations. Crossplane's CLI restores them from this label.
		layerAnnotation + ":" + digest.String(): "base",
	}}
	var layers []mutate.Addendum
	if runtime != nil {
		program, err := layer(runtime...)
		if err != nil {
			return nil, err
		}
		layers = append(layers, mutate.Addendum{Layer: program})
		config.Entrypoint, config.User = []string{"/" + entrypoint}, nonRoot
	}
	base, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: architecture, Config: config, RootFS: v1.RootFS{Type: "layers"}})
	if err != nil {
		return nil, err
	}
	base = mutate.ConfigMediaType(mutate.MediaType(base, types.OCIManifestSchema1), types.OCIConfigJSON)
	return mutate.Append(base, append(layers, mutate.Addendum{Layer: metadata, Annotations: map[string]string{layerAnnotation: "base"}})...)
}

// Push publishes the images under one tag, with the credentials that `docker login` stores.
func (p Package) Push(ctx context.Context) error {
	var index v1.ImageIndex = empty.Index
	architectures := slices.Sorted(maps.Keys(p.Images))
	for _, architecture := range architectures {
		platform := &v1.Platform{OS: "linux", Architecture: architecture}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: p.Images[architecture], Descriptor: v1.Descriptor{Platform: platform}})
	}
	// Crossplane reads a package's metadata from the amd64 image of an index, wherever it runs.
	var artifact remote.Taggable = index
	if p.Images["amd64"] == nil {
		artifact = p.Images[architectures[0]]
	}
	if err := remote.Push(p.Tag, artifact, remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain)); err != nil {
		return fmt.Errorf("cannot push %s: %w", p.Tag, err)
	}
	return nil
}
