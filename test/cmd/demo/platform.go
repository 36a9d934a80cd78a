package main

import (
	"context"
	_ "embed"
	"path/filepath"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/internal/process"
	"github.com/netclaim/netclaim/test/tools"
)

//go:embed platform.yaml
var platformNeeds string

// installPlatformNeeds applies the settings, and the kind and the rights that examples/platform needs.
func installPlatformNeeds(ctx context.Context, plane *controlplane.Plane) error {
	objects, err := plane.ApplyYAML(ctx, platformNeeds)
	if err != nil {
		return err
	}
	crd := objects[0]
	return controlplane.Until(ctx, func() error {
		_, err := plane.Holds(ctx, crd, "Established", metav1.ConditionTrue)
		return err
	})
}

// startPatchAndTransform runs the function that examples/platform is written for. That has no setting for its
// metrics, which it serves on port 8080 if that is free.
func startPatchAndTransform(ctx context.Context, plane *controlplane.Plane) (stop func(), err error) {
	const name = string(tools.PatchAndTransform)
	path, err := tools.Path(ctx, tools.PatchAndTransform)
	if err != nil {
		return nil, err
	}
	var port process.Port
	if err := process.Reserve(&port); err != nil {
		return nil, err
	}
	function := &process.Process{
		Path:  path,
		Args:  []string{"--address", port.Address(), "--tls-certs-dir", plane.ServerCerts},
		Log:   filepath.Join(plane.LogDir, name+".log"),
		Ready: port.Listening,
	}
	if err = function.Start(ctx); err == nil {
		err = plane.RegisterFunction(ctx, name, "localhost:"+port.String())
	}
	if err != nil {
		function.Kill()
		return nil, err
	}
	return function.Kill, nil
}
