package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// sound waits until the network has nothing left to do, and AWS has been found to agree.
func (s subject) sound() {
	s.t.Helper()
	s.Eventually(func() error {
		conditions := s.Conditions(s.o)
		for _, kind := range []string{"Valid", "Provisioned", "Verified", "Ready"} {
			if conditions.Get(kind).Status != metav1.ConditionTrue {
				return fmt.Errorf("want %s to be true: %s", kind, conditions)
			}
		}
		return nil
	})
}

// prove waits until the network is sound, checks that AWS has refused nothing since the mark and that
// nothing more is written, and returns what AWS holds.
func (s subject) prove(since func() writeLog) Picture {
	s.t.Helper()
	s.settle()
	s.sound()
	settled := s.mark()
	s.leavesAlone(func() writeLog { return settled().changes() })
	for _, w := range since().changes() {
		if w.Error != "" {
			s.t.Errorf("AWS refused %s", w.Write)
		}
	}
	return s.Picture()
}

// buildProven creates a claim, and proves it.
func (f *Fixture) buildProven(spec string, args ...any) (subject, Picture) {
	f.t.Helper()
	since := f.mark()
	s := subject{f, f.Claim("net", fmt.Sprintf(spec, args...))}
	return s, s.prove(since)
}

// change makes an edit, proves the result, and also returns the writes.
func (s subject) change(spec string, args ...any) (Picture, writeLog) {
	s.t.Helper()
	since := s.mark()
	s.submit(fmt.Sprintf(spec, args...))
	return s.prove(since), since().changes()
}

// changes leaves out what provider-aws does whenever it happens to look: it sets an active peering's
// options, and tries to associate a table that has outlived its subnet by a pass.
func (l writeLog) changes() writeLog {
	return slices.DeleteFunc(slices.Clone(l), func(w keyedWrite) bool {
		return w.Action == "ModifyVpcPeeringConnectionOptions" || w.Action == "AssociateRouteTable" && w.Error == "InvalidSubnetID.NotFound"
	})
}

// naming lists the actions of the writes that have the text in a parameter.
func (l writeLog) naming(text string) []string {
	var actions []string
	for _, w := range l {
		if strings.Contains(w.Params.Encode(), text) {
			actions = append(actions, w.Action)
		}
	}
	return actions
}

func (l writeLog) actions() []string { return l.naming("") }

// allBefore fails the test unless every call of the first action came before any of the second.
func (l writeLog) allBefore(t *testing.T, first, second string) {
	t.Helper()
	actions := l.actions()
	if i := slices.Index(actions, second); i < 0 || !slices.Contains(actions[:i], first) || slices.Contains(actions[i:], first) {
		t.Errorf("want %s before %s, got %v", first, second, actions)
	}
}

// A publication is the part of a network's status that these tests read.
type publication struct {
	VPCID        string              `json:"vpcId"`
	CIDRBlock    string              `json:"cidrBlock"`
	Public       []string            `json:"publicSubnetIds"`
	Private      []string            `json:"privateSubnetIds"`
	Isolated     []string            `json:"isolatedSubnetIds"`
	Pods         []string            `json:"podSubnetIds"`
	ByTier       map[string][]string `json:"subnetIdsByTier"`
	Groups       map[string]string   `json:"securityGroupIds"`
	NATPublicIPs []string            `json:"natPublicIps"`
	ResourceIDs  map[string]string   `json:"resourceIds"`
	EKS          struct {
		VPCConfig struct {
			SubnetIDs []string `json:"subnetIds"`
		} `json:"vpcConfig"`
	} `json:"eks"`
}

func (s subject) published() (status publication) {
	s.t.Helper()
	s.Read(s.o, "status", &status)
	return status
}

// clusterObject names a cluster-scoped object, to be refreshed or patched.
func clusterObject(apiVersion, kind, name string) *Object {
	o := &Object{}
	o.SetAPIVersion(apiVersion)
	o.SetKind(kind)
	o.SetName(name)
	return o
}

// targetsOf maps each destination in a subnet's route table to its target.
func targetsOf(p Picture, subnet string) map[string]string {
	targets := map[string]string{}
	for to, route := range p.RouteTables[p.Subnets[subnet].RouteTable].Routes {
		if targets[to] = route.Target; route.Blackhole {
			targets[to] += " (blackhole)"
		}
	}
	return targets
}

// theOnly returns the one entry of a part of a Picture.
func theOnly[T any](f *Fixture, all map[string]T) (id string, value T) {
	f.t.Helper()
	if len(all) != 1 {
		f.t.Fatalf("want one %T, got %v", value, all)
	}
	id = ids(all)[0]
	return id, all[id]
}
