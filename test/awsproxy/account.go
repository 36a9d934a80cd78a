package awsproxy

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
)

// A Caller is a user of an account. Each has its own access key.
type Caller string

// The callers.
const (
	ProviderAWS Caller = "provider-aws"
	// Terraform is the engine of the upjet providers.
	Terraform Caller = "terraform"
	// ProviderNetclaim may only read, as under its IAM policy. A write is logged and denied.
	ProviderNetclaim Caller = "provider-netclaim"
	// CloudFormation alone may write tags that start with aws:.
	CloudFormation Caller = "cloudformation"
	Test           Caller = "test"
)

const secretKey = "dummy"

// A Write is a call that asked for a change, whether or not it succeeded.
type Write struct {
	Time   time.Time
	Caller Caller
	Region string
	Action string
	// Params are as on the wire, such as "SubnetId" or "Tag.1.Key".
	Params url.Values
	// Created is the ID of what the call created, if anything.
	Created string
	// Error is the code with which the call was refused, if it was.
	Error string
}

func (w Write) String() string {
	result := w.Created + w.Error
	if result == "" {
		result = "ok"
	}
	params, _ := url.QueryUnescape(w.Params.Encode()) // What Encode returns is well formed.
	return fmt.Sprintf("%s %s %s %s -> %s", w.Time.Format("15:04:05.000"), w.Caller, w.Action, params, result)
}

// An Account is an AWS account with its own resources, behaviour and log.
type Account struct {
	ID string

	server *Server

	// Calls take turns: a check and the write that it guards must be one step, and moto has no locks.
	mu        sync.Mutex
	behaviour Behaviour
	dice      *rand.Rand
	skew      time.Duration
	regions   map[string]*region
	writes    []Write
	reads     map[Caller]int
	// denials counts the encoded messages that have been given out.
	denials int
}

func newAccount(s *Server, id string) *Account {
	return &Account{ID: id, server: s, dice: newDice(0), regions: map[string]*region{}, reads: map[Caller]int{}}
}

func newDice(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Credentials returns a caller's keys in the form of an AWS credentials file.
func (a *Account) Credentials(c Caller) string {
	return fmt.Sprintf("[default]\naws_access_key_id = %s\naws_secret_access_key = %s\n", a.accessKey(c), secretKey)
}

// Keys returns a caller's access key and its secret.
func (a *Account) Keys(c Caller) (key, secret string) { return a.accessKey(c), secretKey }

func (a *Account) accessKey(c Caller) string { return a.ID + "-" + string(c) }

// Client returns an EC2 client that calls as c, and never retries.
func (a *Account) Client(c Caller, region string) *ec2.Client {
	return ec2.New(ec2.Options{
		Region:       region,
		BaseEndpoint: &a.server.URL,
		Credentials:  credentials.NewStaticCredentialsProvider(a.accessKey(c), secretKey, ""),
		Retryer:      aws.NopRetryer{},
	})
}

// Set changes how the account behaves from now on.
func (a *Account) Set(change func(*Behaviour)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	seed := a.behaviour.Seed
	change(&a.behaviour)
	if a.behaviour.Seed != seed {
		a.dice = newDice(a.behaviour.Seed)
	}
	for _, r := range a.regions {
		r.shortenWaits()
	}
}

// Advance lets time pass for the waits that are under way.
func (a *Account) Advance(d time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.skew += d
}

func (a *Account) now() time.Time { return time.Now().Add(a.skew) }

// Writes returns the log, oldest first: of the given callers, or of all.
func (a *Account) Writes(callers ...Caller) []Write {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(a.writes), func(w Write) bool {
		return len(callers) > 0 && !slices.Contains(callers, w.Caller)
	})
}

// Reads returns how many reads a caller has made.
func (a *Account) Reads(c Caller) int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.reads[c]
}

func (a *Account) handle(caller Caller, regionName string, q request) (*node, error) {
	a.mu.Lock()
	defer a.mu.Unlock()

	rsp, err := a.perform(caller, regionName, q)
	if q.isRead() {
		a.reads[caller]++
		return rsp, err
	}
	w := Write{Time: time.Now(), Caller: caller, Region: regionName, Action: q.action(), Params: q.without("Action", "Version").Values}
	if err != nil {
		w.Error = asError(err).Code
	} else if path, ok := createdID[q.action()]; ok {
		w.Created = rsp.text(path...)
	}
	a.writes = append(a.writes, w)
	return rsp, err
}

func (a *Account) perform(caller Caller, regionName string, q request) (*node, error) {
	if err := a.fault(caller, q); err != nil {
		return nil, err
	}
	if err := checkTags(caller, q); err != nil {
		return nil, err
	}
	r := a.regions[regionName]
	if r == nil {
		r = newRegion(a, regionName)
		a.regions[regionName] = r
	}
	if err := r.endWaits(); err != nil {
		return nil, err
	}
	if err := r.checkQuota(q); err != nil {
		return nil, err
	}
	rsp, err := r.do(q.without("MaxResults", "NextToken"))
	if err != nil || !q.isRead() {
		return rsp, err
	}
	if a.behaviour.Shared && caller != Test {
		if err := hideOwners(q, rsp); err != nil {
			return nil, err
		}
	}
	if a.behaviour.PageSize > 0 && caller == ProviderNetclaim {
		return page(q, rsp, a.behaviour.PageSize)
	}
	return rsp, nil
}

func (a *Account) fault(caller Caller, q request) error {
	if caller == Test {
		return nil
	}
	if caller == ProviderNetclaim && !q.isRead() {
		return ErrDenied
	}
	for _, f := range a.behaviour.Faults {
		if f.matches(caller, q.action()) && (f.OneIn <= 1 || a.dice.IntN(f.OneIn) == 0) {
			return a.answer(f, caller, q)
		}
	}
	return nil
}

// createdID says where each answer holds the ID of what was created.
var createdID = map[string][]string{
	"AllocateAddress":                   {"allocationId"},
	"AssociateRouteTable":               {"associationId"},
	"AssociateVpcCidrBlock":             {"cidrBlockAssociation", "associationId"},
	"AuthorizeSecurityGroupEgress":      {"securityGroupRuleSet", "item", "securityGroupRuleId"},
	"AuthorizeSecurityGroupIngress":     {"securityGroupRuleSet", "item", "securityGroupRuleId"},
	"CreateFlowLogs":                    {"flowLogIdSet", "item"},
	"CreateInternetGateway":             {"internetGateway", "internetGatewayId"},
	"CreateNatGateway":                  {"natGateway", "natGatewayId"},
	"CreateNetworkAcl":                  {"networkAcl", "networkAclId"},
	"CreateNetworkInterface":            {"networkInterface", "networkInterfaceId"},
	"CreateRouteTable":                  {"routeTable", "routeTableId"},
	"CreateSecurityGroup":               {"groupId"},
	"CreateSubnet":                      {"subnet", "subnetId"},
	"CreateTransitGatewayVpcAttachment": {"transitGatewayVpcAttachment", "transitGatewayAttachmentId"},
	"CreateVpc":                         {"vpc", "vpcId"},
	"CreateVpcEndpoint":                 {"vpcEndpoint", "vpcEndpointId"},
	"CreateVpcPeeringConnection":        {"vpcPeeringConnection", "vpcPeeringConnectionId"},
}
