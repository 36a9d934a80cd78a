// Package apis holds the manifests and schemas that are generated from the Go types.
package apis

import _ "embed"

//go:generate go run -C .. ./hack/generate

// The JSON Schemas, for editors and for the function's own checks.
var (
	//go:embed schemas/network.schema.json
	NetworkSchema []byte
	//go:embed schemas/settings.schema.json
	SettingsSchema []byte
	//go:embed schemas/input.schema.json
	InputSchema []byte
)
