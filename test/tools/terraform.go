package tools

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
)

const terraformAWS Program = "terraform-provider-aws"

// provider-upjet-aws v2.6.0 wraps this version. Later ones hide faults that its users meet.
var terraformAWSPackage = condaPackage{string(terraformAWS), "6.34.0"}

// TerraformAWS returns where the Terraform AWS provider is. It is a plugin, which its package keeps outside bin.
func TerraformAWS(ctx context.Context) (string, error) {
	if path := os.Getenv(terraformAWS.variable()); path != "" {
		return path, nil
	}
	inBin, err := terraformAWSPackage.provide(ctx, terraformAWS)
	if err != nil {
		return "", fmt.Errorf("cannot provide %s: %w", terraformAWS, err)
	}
	plugins := filepath.Join(filepath.Dir(filepath.Dir(inBin)), "plugins")
	found, err := filepath.Glob(filepath.Join(plugins, "*", "hashicorp", "aws", terraformAWSPackage.version, "*", string(terraformAWS)+"*"))
	if err != nil || len(found) != 1 {
		return "", fmt.Errorf("cannot provide %s: want one copy under %s, found %q", terraformAWS, plugins, found)
	}
	return found[0], nil
}
