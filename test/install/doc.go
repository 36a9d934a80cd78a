// Package install follows docs/guides/install.md on a control plane of its own. Crossplane's package manager
// pulls from a registry on loopback, and Crossplane and provider-netclaim have only their real rights.
package install
