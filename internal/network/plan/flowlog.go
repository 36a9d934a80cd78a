package plan

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/netclaim/netclaim/internal/network/zone"
)

// flowLog gives a log for a new destination a key of its own, so that it is there before the old one goes.
// AWS refuses a second log for the same destination, so any other change replaces the log under its key.
func (p *planner) flowLog() {
	if p.Spec.FlowLog == nil {
		return
	}
	log := *p.Spec.FlowLog
	var own []string
	if log.Destination == "" {
		own = p.logGroup(&log)
	}
	key, logs := string(KindFlowLog), p.Observed.OfKind(KindFlowLog)
	keyFor := func(text string) string { return KindFlowLog.Key(fmt.Sprintf("%.4x", sha256.Sum256([]byte(text)))) }
	beside := keyFor(log.Destination)
	// A log may have been given another destination than the one that its key was made from.
	for e := p.Observed[beside]; e != nil && e.Started && e.Name != "" && e.Name != log.Destination; e = p.Observed[beside] {
		beside = keyFor(beside)
	}
	// A log whose object is missing has no Name.
	same := slices.IndexFunc(logs, func(e *ObservedResource) bool {
		return e.Key == beside || e.Name == log.Destination || e.Name == "" && len(logs) == 1
	})
	if same < 0 {
		// One that AWS has not been asked for can still be given any destination, as it is once the VPC has its ID.
		same = slices.IndexFunc(logs, func(e *ObservedResource) bool { return !e.Started && e.ID == "" && !e.Leaving })
	}
	switch {
	case same >= 0:
		key = logs[same].Key
	case len(logs) > 0:
		key = beside
	}
	r := p.add(key, log, VPCKey).after(own...).serving(AnySubnet)
	if len(own) > 0 && p.plan.Memory.Account == "" {
		r.Wait = awaitedAccount
	}
}

const awaitedAccount = "the VPC's account"

// logGroup plans a log group and a role that can write only there, points the log at them, and returns their keys.
func (p *planner) logGroup(log *FlowLog) []string {
	account := p.account()
	p.plan.Memory.Account = account
	arn := func(service, region, resource string) string {
		return fmt.Sprintf("arn:%s:%s:%s:%s:%s", zone.Partition(p.Spec.Region), service, region, account, resource)
	}
	groupName, roleName := "/netclaim/flow-logs/"+p.vpcID(), "netclaim-flow-logs-"+p.vpcID()
	log.Destination, log.Role = arn("logs", p.Spec.Region, "log-group:"+groupName), arn("iam", "", "role/"+roleName)

	trust := newPolicy(Statement{
		Principal: &Principal{Service: "vpc-flow-logs.amazonaws.com"}, Action: "sts:AssumeRole",
		Condition: &Condition{
			StringEquals: map[string]string{"aws:SourceAccount": account},
			ArnLike:      map[string]string{"aws:SourceArn": arn("ec2", p.Spec.Region, "vpc-flow-log/*")},
		},
	})
	writes := newPolicy(Statement{
		Action:   []string{"logs:CreateLogStream", "logs:DescribeLogGroups", "logs:DescribeLogStreams", "logs:PutLogEvents"},
		Resource: log.Destination + ":*",
	})
	group := p.named(p.add(string(KindLogGroup), LogGroup{log.RetentionDays}, VPCKey), groupName)
	role := p.named(p.add(string(KindLogRole), Role{Trust: trust, Boundary: p.Platform.RoleBoundary}, VPCKey), roleName)
	policy := p.named(p.add(string(KindLogPolicy), RolePolicy{Role: roleName, Document: writes}).after(role.Key), roleName+"-write")
	if account == "" {
		role.Wait, policy.Wait = awaitedAccount, awaitedAccount
	}
	return []string{group.Key, role.Key, policy.Key}
}
