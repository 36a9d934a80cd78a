package modeltest

import (
	"cmp"
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/object"
)

// A publication is the lists that the status or a Secret gives, each as one text.
type publication map[string]string

var listNames = []string{"publicSubnetIds", "privateSubnetIds", "isolatedSubnetIds", "podSubnetIds"}

func statusLists(status object.Object) publication {
	p := publication{}
	for _, name := range append(listNames, "natPublicIps") {
		p[name] = strings.Join(status.Texts(name), ",")
	}
	var subnets, groups []string
	for _, z := range status.List("subnets") {
		for _, s := range z.List("all") {
			subnets = append(subnets, s.Text("id"))
		}
	}
	for _, id := range status.Get("securityGroupIds") {
		groups = append(groups, id.GetStringValue())
	}
	slices.Sort(groups)
	p["subnets"], p["securityGroupIds"] = strings.Join(subnets, ","), strings.Join(groups, ",")
	return p
}

// wantedLists gives the names of what each list must hold. Lists of subnets are in the order of the zones' names.
func (x *expectation) wantedLists() map[string][]string {
	lists := map[string][]string{}
	subnets := slices.Clone(x.subnets)
	slices.SortStableFunc(subnets, func(a, b subnet) int { return strings.Compare(zoneNames[a.zone], zoneNames[b.zone]) })
	for _, s := range subnets {
		add := func(list string) { lists[list] = append(lists[list], "subnet "+s.place) }
		if add("subnets"); s.Role == api.RolePods {
			add("podSubnetIds")
		} else if slices.Contains(x.primaries, s.place) {
			add(strings.ToLower(string(s.Type)) + "SubnetIds")
		}
	}
	for name := range x.picture {
		if strings.HasPrefix(name, "group ") {
			lists["securityGroupIds"] = append(lists["securityGroupIds"], name)
		} else if _, further, _ := strings.Cut(name, " with "); strings.HasPrefix(name, "nat ") {
			lists["natPublicIps"] = append(lists["natPublicIps"], cmp.Or(further, name))
		}
	}
	return lists
}

// checkStatus lets a list change only to the whole of what the accepted spec has. A settled network must have got there.
func (r *run) checkStatus(settled bool) {
	now := statusLists(r.cluster.Composite.Get("status"))
	if r.want == nil || r.deleting || !settled && maps.Equal(now, r.published) {
		return
	}
	wanted := r.want.wantedLists()
	for _, list := range slices.Sorted(maps.Keys(now)) {
		if !settled && now[list] == r.published[list] {
			continue
		}
		var got []string
		for id := range strings.FieldsFuncSeq(now[list], isSeparator) {
			got = append(got, r.aws.nameOf(id))
		}
		want := wanted[list]
		if !slices.Contains(listNames[:3], list) {
			slices.Sort(got)
			slices.Sort(want)
		}
		if !slices.Equal(got, want) {
			r.fail(listsAreWhole, "status.%s holds %q, not %q", list, got, want)
		}
		r.whole[list+"="+now[list]] = true
		for _, s := range r.want.subnets {
			if slices.Contains(listNames[:3], list) && slices.Contains(got, "subnet "+s.place) {
				r.primaries[slot{s.zone, s.Type}] = s.place
			}
		}
	}
	r.published = now
}

func isSeparator(r rune) bool { return r == ',' || r == '"' }

// secrets returns the connection details, and each Secret that they have been copied to.
func (r *run) secrets() []publication {
	details := publication{}
	for key, value := range r.cluster.Details {
		details[key] = string(value)
	}
	all := []publication{details}
	if secret := r.cluster.Find("Secret", namespace, secretName); secret != nil {
		data := publication{}
		for key, value := range secret.Get("data") {
			data[key] = string(must(base64.StdEncoding.DecodeString(value.GetStringValue())))
		}
		all = append(all, data)
	}
	return all
}

func (r *run) checkPublished(settled bool) {
	if r.checkStatus(settled); r.deleting {
		return // A claim that is being deleted is given no more updates.
	}
	secrets := r.secrets()
	for _, p := range append(secrets, r.published) {
		for list, text := range p {
			for id := range strings.FieldsFuncSeq(text, isSeparator) {
				if res := r.aws.byID[id]; res != nil && res.doomed {
					r.fail(publishedLives, "%s still names %s", list, res.name)
				}
			}
		}
	}
	for _, p := range secrets {
		for _, list := range listNames {
			if text := p[list]; len(p) > 0 && (settled && text != r.published[list] || text != "" && !r.whole[list+"="+text]) {
				r.fail(listsAreWhole, "a Secret has %s=%s, and the status %s", list, text, r.published[list])
			}
		}
	}
	if settled && len(secrets[len(secrets)-1]) == 0 {
		r.fail(listsAreWhole, "there are no connection details")
	}
}
