// Package verify judges the facts of a survey: whether someone else's network
// is fit to use, and whether one that netclaim built is as it was planned.
package verify

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/netclaim/netclaim/apis/provider/facts"
	api "github.com/netclaim/netclaim/apis/v1alpha1"
)

// A Finding is one thing that is wrong in AWS.
type Finding struct {
	// Key is that of the resource, in a network that netclaim built.
	Key string
	// GoneID is the resource's ID, if AWS no longer has it.
	GoneID string
	// Resource names what is wrong, by its AWS ID and its key if it has one.
	Resource string
	// Problem continues a sentence that Resource begins.
	Problem string
	// Fix is the command or the edit that mends it.
	Fix string
	// Breaks says that traffic does not flow.
	Breaks bool
	// SparesRunning says that it does not take Ready from a network that has been published.
	SparesRunning bool
}

func (f Finding) String() string {
	return fmt.Sprintf("%s %s. Fix: %s", f.Resource, f.Problem, f.Fix)
}

// Status returns the finding as the status holds it.
func (f Finding) Status() api.Finding {
	return api.Finding{Resource: f.Key, Problem: f.Resource + " " + f.Problem, Fix: f.Fix, BreaksTraffic: f.Breaks, GoneID: f.GoneID}
}

// A judge gathers findings about one survey.
type judge struct {
	obs      facts.SurveyObservation
	region   string
	findings []Finding
	// key is that of the resource being checked.
	key string
}

func (j *judge) broken(resource, problem, fix string) {
	j.findings = append(j.findings, Finding{Key: j.key, Resource: resource, Problem: problem, Fix: fix, Breaks: true})
}

func (j *judge) amiss(resource, problem, fix string) {
	j.findings = append(j.findings, Finding{Key: j.key, Resource: resource, Problem: problem, Fix: fix})
}

// verdict puts what breaks traffic first, since a condition shows only the
// first few. Subnets that share a table find its faults once each, hence Compact.
func (j *judge) verdict() []Finding {
	slices.SortFunc(j.findings, func(a, b Finding) int {
		switch {
		case a.Breaks == b.Breaks:
			return cmp.Compare(a.String(), b.String())
		case a.Breaks:
			return -1
		}
		return 1
	})
	return slices.Compact(j.findings)
}

// ec2 returns an AWS CLI command.
func (j *judge) ec2(format string, args ...any) string {
	command := "aws ec2 " + fmt.Sprintf(format, args...)
	if j.region != "" {
		command += " --region " + j.region
	}
	return command
}

func (j *judge) checkDNS() {
	vpc := j.obs.VPC
	if vpc.DNSSupport != nil && !*vpc.DNSSupport {
		j.broken("VPC "+vpc.ID, "has DNS resolution turned off",
			j.ec2("modify-vpc-attribute --vpc-id %s --enable-dns-support", vpc.ID))
	}
	if vpc.DNSHostnames != nil && !*vpc.DNSHostnames {
		j.amiss("VPC "+vpc.ID, "has DNS hostnames turned off",
			j.ec2("modify-vpc-attribute --vpc-id %s --enable-dns-hostnames", vpc.ID))
	}
}

// natProblem says what keeps a NAT gateway from carrying traffic, if anything.
func natProblem(nat facts.NATGateway) string {
	switch {
	case nat.State == facts.StateAvailable:
		return ""
	case nat.State == facts.StateFailed && nat.Failure != "":
		return fmt.Sprintf("has failed: AWS says %q", nat.Failure)
	case nat.State == facts.StateFailed:
		return "has failed"
	}
	return "is " + nat.State
}
