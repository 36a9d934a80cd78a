package awsproxy

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// Services is what an account holds in the services beside EC2. Each map is keyed by name.
type Services struct {
	// SubnetGroups holds the sorted subnet IDs of RDS's groups and of ElastiCache's.
	SubnetGroups map[string][]string
	// LogGroups holds the days for which each keeps its records.
	LogGroups map[string]int
	Roles     map[string]Role
}

// A Role has its trust policy and its inline policies as JSON.
type Role struct {
	Trust    string
	Policies []string
}

// Services reads the account in a region.
func (a *Account) Services(region string) (Services, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	r := &serviceReader{account: a, region: region}
	s := Services{SubnetGroups: map[string][]string{}, LogGroups: r.logGroups(), Roles: map[string]Role{}}
	for _, group := range r.query("rds", "DescribeDBSubnetGroups").items("DBSubnetGroups") {
		var subnets []string
		for _, subnet := range group.items("Subnets") {
			subnets = append(subnets, subnet.text("SubnetIdentifier"))
		}
		s.SubnetGroups[group.text("DBSubnetGroupName")] = slices.Sorted(slices.Values(subnets))
	}
	for _, item := range r.query("iam", "ListRoles").items("Roles") {
		name, role := item.text("RoleName"), Role{Trust: r.unescape(item.text("AssumeRolePolicyDocument"))}
		for _, policy := range r.query("iam", "ListRolePolicies", "RoleName", name).texts("PolicyNames") {
			role.Policies = append(role.Policies, r.unescape(r.query("iam", "GetRolePolicy", "RoleName", name, "PolicyName", policy).text("PolicyDocument")))
		}
		s.Roles[name] = role
	}
	return s, r.err
}

// A serviceReader gathers the errors of its calls.
type serviceReader struct {
	account *Account
	region  string
	err     error
}

func (r *serviceReader) post(service string, header http.Header, body string) []byte {
	rsp, answer, err := r.account.server.backend.post(r.account.ID, r.region, service, header, strings.NewReader(body))
	if err == nil && rsp.status != http.StatusOK {
		err = errors.New(string(answer))
	}
	r.err = errors.Join(r.err, err)
	return answer
}

func (r *serviceReader) query(service, action string, pairs ...string) *node {
	doc := &node{}
	answer := r.post(service, formHeader, call(action, pairs...).without("Version").Encode())
	r.err = errors.Join(r.err, xml.Unmarshal(answer, doc))
	return doc.find(action + "Result")
}

func (r *serviceReader) unescape(policy string) string {
	text, err := url.PathUnescape(policy)
	r.err = errors.Join(r.err, err)
	return text
}

func (r *serviceReader) logGroups() map[string]int {
	var answer struct {
		LogGroups []struct {
			LogGroupName    string
			RetentionInDays int
		}
	}
	header := http.Header{"Content-Type": {"application/x-amz-json-1.1"}, "X-Amz-Target": {"Logs_20140328.DescribeLogGroups"}}
	r.err = errors.Join(r.err, json.Unmarshal(r.post("logs", header, "{}"), &answer))
	days := map[string]int{}
	for _, g := range answer.LogGroups {
		days[g.LogGroupName] = g.RetentionInDays
	}
	return days
}
