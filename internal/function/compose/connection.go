package compose

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/function/managed"
	"github.com/netclaim/netclaim/internal/function/protect"
	"github.com/netclaim/netclaim/internal/object"
)

const secretKeyPrefix = "secret/"

// connectionDetails has a fixed set of keys, since Crossplane never removes one.
func connectionDetails(s *api.NetworkStatus) map[string][]byte {
	var zones []string
	byZone := map[string]map[string]string{}
	for _, z := range s.Subnets {
		zones, byZone[z.AvailabilityZone] = append(zones, z.AvailabilityZone), map[string]string{}
		for _, subnet := range z.All {
			byZone[z.AvailabilityZone][subnet.Name] = subnet.ID
		}
	}
	groups := map[string]string{}
	maps.Copy(groups, s.SecurityGroupIDs)
	// Maps of strings always have a JSON form.
	groupsJSON, _ := json.Marshal(groups)
	zonesJSON, _ := json.Marshal(byZone)
	list := func(values ...[]string) []byte { return []byte(strings.Join(slices.Concat(values...), ",")) }
	return map[string][]byte{
		"region": []byte(s.Region), "vpcId": []byte(s.VPCID), "cidrBlock": []byte(s.CIDRBlock),
		"availabilityZones": list(zones),
		"subnetIds":         list(s.PublicSubnetIDs, s.PrivateSubnetIDs),
		"publicSubnetIds":   list(s.PublicSubnetIDs),
		"privateSubnetIds":  list(s.PrivateSubnetIDs),
		"isolatedSubnetIds": list(s.IsolatedSubnetIDs),
		"podSubnetIds":      list(s.PodSubnetIDs),
		"securityGroupIds":  groupsJSON,
		"subnetsByZone":     zonesJSON,
	}
}

// details returns what to publish: nothing before the network is first ready, and never a part.
func (p *pass) details(published bool) map[string][]byte {
	whole := len(p.status.Subnets) > 0 && p.status.VPCID != "" && (p.isExisting() || len(p.status.SecurityGroupIDs) > 0)
	if whole && (p.ready || published) {
		return connectionDetails(&p.status)
	}
	return nil
}

// secretKey names the Secret that a namespaced composite composes; Crossplane discards its connection details.
func (p *pass) secretKey() string {
	return secretKeyPrefix + cmp.Or(p.part(p.xr, "spec").Text("writeConnectionSecretToRef", "name"), p.xr.Name()+"-connection")
}

// checkSecret keeps a tenant from overwriting, and later deleting, a Secret that is not the network's.
func (p *pass) checkSecret() {
	key := p.secretKey()
	if p.owner.Home == "" || p.helpers[key] != nil {
		return
	}
	name := strings.TrimPrefix(key, secretKeyPrefix)
	if taken := p.get(protect.Ref{APIVersion: "v1", Kind: "Secret", Namespace: p.owner.Home, Name: name}); taken != nil && taken.Label(managed.LabelID) != p.owner.ID {
		p.secretTaken = fmt.Sprintf("the Secret %s is not this network's; name another in spec.writeConnectionSecretToRef", name)
	}
}

func (p *pass) emitConnection() {
	if p.owner.Home == "" && p.input.Field != "" && p.xr.Get("spec", "crossplane") != nil {
		// Crossplane discards a v2 composite's details, and a later step may put them in a Secret with no namespace.
		return
	}
	if p.owner.Home == "" {
		if details := p.details(len(p.req.GetObserved().GetComposite().GetConnectionDetails()["vpcId"]) > 0); details != nil {
			composite := p.desiredComposite()
			maps.Copy(details, composite.GetConnectionDetails())
			composite.ConnectionDetails = details
		}
		return
	}
	secret := func(key string, data object.Object) {
		p.desire(key, p.owner.NewObject("v1", "Secret", strings.TrimPrefix(key, secretKeyPrefix)).SetObject("data", data), true)
	}
	key := p.secretKey()
	if details := p.details(p.helpers[key] != nil); details != nil && p.secretTaken == "" {
		data := object.Object{}
		for name, value := range details {
			data.SetExactly(name, base64.StdEncoding.EncodeToString(value))
		}
		secret(key, data)
		return
	}
	for key, was := range p.helpers {
		if strings.HasPrefix(key, secretKeyPrefix) {
			secret(key, was.Get("data"))
		}
	}
}

// secrets returns the contents of every Secret that the details have been written to.
func (p *pass) secrets() [][]byte {
	contents := slices.Collect(maps.Values(p.req.GetObserved().GetComposite().GetConnectionDetails()))
	var secrets []object.Object
	for key, o := range p.helpers {
		if strings.HasPrefix(key, secretKeyPrefix) {
			secrets = append(secrets, o)
		}
	}
	if p.claimRef != nil {
		claim := p.get(*p.claimRef)
		if name := claim.Text("spec", "writeConnectionSecretToRef", "name"); name != "" {
			// Crossplane updates only a Secret that the claim controls.
			if s := p.get(protect.Ref{APIVersion: "v1", Kind: "Secret", Namespace: p.claimRef.Namespace, Name: name}); s.Controller() == claim.Text("metadata", "uid") {
				secrets = append(secrets, s)
			}
		}
	}
	for _, s := range secrets {
		for _, value := range s.Get("data") {
			content, _ := base64.StdEncoding.DecodeString(value.GetStringValue())
			contents = append(contents, content)
		}
	}
	return contents
}
