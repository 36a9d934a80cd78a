// Package service knows the names and the ports of the services that VPC endpoints lead to.
package service

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/netclaim/netclaim/internal/network/zone"
)

// HTTPS is the port of nearly every service.
const HTTPS = 443

const usualPrefix = "com.amazonaws"

// Short returns the name by which netclaim knows a service, and whether that is one of AWS's own.
// Anyone else's keeps its full name.
func Short(region, written string) (name string, own bool) {
	for _, prefix := range []string{usualPrefix, partitions[zone.Partition(region)].prefix} {
		if short, ok := strings.CutPrefix(written, prefix+"."+region+"."); ok {
			return short, true
		}
	}
	return written, !isFull(written) || strings.HasPrefix(written, "aws.")
}

func isFull(written string) bool {
	first, _, _ := strings.Cut(written, ".")
	return slices.Contains([]string{"aws", "com", "cn", "eu", "gov", "uk"}, first)
}

// Full returns the name that AWS has for a service's endpoint. A full name is used as it is written.
func Full(region, written string, gateway bool) string {
	partition := partitions[zone.Partition(region)]
	switch {
	case isFull(written):
		return written
	case slices.Contains(global, written):
		return partition.prefix + "." + written
	case gateway || !slices.Contains(partition.services, written):
		return usualPrefix + "." + region + "." + written
	case written == "transcribe" && strings.HasPrefix(region, "cn-"):
		written += ".cn"
	}
	return partition.prefix + "." + region + "." + written
}

// HasGateway reports whether a service can have a gateway endpoint.
func HasGateway(name string) bool { return name == "s3" || name == "dynamodb" || name == "s3express" }

// Ports lists the TCP ports on which a service's interface endpoint listens.
func Ports(name string) []int {
	if name == "email-smtp" {
		return []int{25, 465, 587, 2465, 2587}
	}
	return []int{HTTPS}
}

// Misspelt returns the well-known service that a name differs from by one letter, or nothing.
// Short names are too close to each other to tell.
func Misspelt(name string) string {
	const shortest = 6
	if len(name) < shortest || slices.Contains(wellKnown, name) {
		return ""
	}
	if i := slices.IndexFunc(wellKnown, func(known string) bool { return levenshtein.ComputeDistance(name, known) == 1 }); i >= 0 {
		return wellKnown[i]
	}
	return ""
}
