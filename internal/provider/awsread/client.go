// Package awsread reads facts from EC2. It is the only package that imports
// the EC2 SDK, which is slow to compile.
package awsread

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/sts"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/internal/provider/survey"
)

// describer is every EC2 call that the provider makes. A test holds the IAM policy to it.
type describer interface {
	DescribeAvailabilityZones(context.Context, *ec2.DescribeAvailabilityZonesInput, ...func(*ec2.Options)) (*ec2.DescribeAvailabilityZonesOutput, error)
	DescribeVpcAttribute(context.Context, *ec2.DescribeVpcAttributeInput, ...func(*ec2.Options)) (*ec2.DescribeVpcAttributeOutput, error)
	DescribeAddresses(context.Context, *ec2.DescribeAddressesInput, ...func(*ec2.Options)) (*ec2.DescribeAddressesOutput, error)
	DescribeVpnGateways(context.Context, *ec2.DescribeVpnGatewaysInput, ...func(*ec2.Options)) (*ec2.DescribeVpnGatewaysOutput, error)
	ec2.DescribeDhcpOptionsAPIClient
	ec2.DescribeEgressOnlyInternetGatewaysAPIClient
	ec2.DescribeFlowLogsAPIClient
	ec2.DescribeInternetGatewaysAPIClient
	ec2.DescribeNetworkAclsAPIClient
	ec2.DescribeNatGatewaysAPIClient
	ec2.DescribeNetworkInterfacesAPIClient
	ec2.DescribeRouteTablesAPIClient
	ec2.DescribeSecurityGroupRulesAPIClient
	ec2.DescribeSecurityGroupsAPIClient
	ec2.DescribeSubnetsAPIClient
	ec2.DescribeTransitGatewayVpcAttachmentsAPIClient
	ec2.DescribeVpcEndpointsAPIClient
	ec2.DescribeVpcPeeringConnectionsAPIClient
	ec2.DescribeVpcsAPIClient
	ec2.GetTransitGatewayRouteTableAssociationsAPIClient
	ec2.GetTransitGatewayRouteTablePropagationsAPIClient
}

const (
	credentialsTimeout = 15 * time.Second
	// accountTimeout is short because a cluster may have a route to EC2 and none to STS.
	accountTimeout = 5 * time.Second
)

// A Reader is a survey.Reader for AWS. Its zero value is ready to use.
type Reader struct {
	mu sync.Mutex
	// sessions are kept so that a role is assumed once a session, not once a survey.
	sessions map[sessionKey]*session
	// retryer replaces the SDK's standard one, which waits between attempts.
	retryer func() aws.Retryer
}

type sessionKey struct{ config, region string }

type session struct {
	access      survey.Access
	credentials aws.CredentialsProvider
	ec2         describer
	sts         *sts.Client
	// Surveys of whole VPCs need their lists read in another order than those of named subnets.
	whole, named sharing
}

// Read takes one survey, with calls of its own.
func (r *Reader) Read(ctx context.Context, access survey.Access, params facts.SurveyParameters) (facts.SurveyObservation, error) {
	return r.readFrom(ctx, access, params, func(s *session) *listing { return newListing(s.ec2, params.VPCID) })
}

// ReadShared takes one survey from lists that other surveys of the provider config and the region read too.
func (r *Reader) ReadShared(
	ctx context.Context, access survey.Access, params facts.SurveyParameters, since time.Time,
) (obs facts.SurveyObservation, began time.Time, err error) {
	obs, err = r.readFrom(ctx, access, params, func(s *session) (lists *listing) {
		shared := &s.whole
		if len(params.SubnetIDs) > 0 {
			shared = &s.named
		}
		lists, began = shared.join(s.ec2, params.VPCID, since, time.Now())
		return lists
	})
	return obs, began, err
}

func (r *Reader) readFrom(
	ctx context.Context, access survey.Access, params facts.SurveyParameters, lists func(*session) *listing,
) (facts.SurveyObservation, error) {
	s, err := r.session(ctx, access, params.Region)
	if err == nil {
		err = s.checkCredentials(ctx)
	}
	if err != nil {
		// The SDK remembers a refusal for a while, which would outlast its cure.
		r.forget(access, params.Region)
		return facts.SurveyObservation{}, credentialsFailure(access, err)
	}
	obs, err := read(ctx, lists(s), params)
	if err != nil {
		return facts.SurveyObservation{}, callFailure(access, err)
	}
	return obs, nil
}

// Account asks STS whose credentials these are. The call needs no permission.
func (r *Reader) Account(ctx context.Context, access survey.Access, region string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, accountTimeout)
	defer cancel()
	s, err := r.session(ctx, access, region)
	if err != nil {
		return "", err
	}
	out, err := s.sts.GetCallerIdentity(ctx, &sts.GetCallerIdentityInput{})
	if err != nil {
		return "", fmt.Errorf("cannot call sts:GetCallerIdentity (%s)", cause(err))
	}
	if aws.ToString(out.Account) == "" {
		return "", errors.New("sts:GetCallerIdentity named no account")
	}
	return *out.Account, nil
}

// checkCredentials tells a lack of credentials from a call that fails.
func (s *session) checkCredentials(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, credentialsTimeout)
	defer cancel()
	_, err := s.credentials.Retrieve(ctx)
	return err
}

func (r *Reader) forget(access survey.Access, region string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.sessions, sessionKey{access.Name, region})
}

func (r *Reader) session(ctx context.Context, access survey.Access, region string) (*session, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	key := sessionKey{access.Name, region}
	if s, ok := r.sessions[key]; ok && s.access == access {
		return s, nil
	}

	options := []func(*config.LoadOptions) error{config.WithRegion(region), config.WithAppID("provider-netclaim"), config.WithRetryer(r.retryer)}
	if access.AccessKeyID != "" {
		options = append(options, config.WithCredentialsProvider(
			credentials.NewStaticCredentialsProvider(access.AccessKeyID, access.SecretAccessKey, access.SessionToken)))
	}
	if access.Endpoint != "" {
		options = append(options, config.WithBaseEndpoint(access.Endpoint))
	}
	cfg, err := config.LoadDefaultConfig(ctx, options...)
	if err != nil {
		return nil, fmt.Errorf("cannot configure the AWS SDK: %w", err)
	}
	if access.RoleARN != "" {
		cfg.Credentials = aws.NewCredentialsCache(stscreds.NewAssumeRoleProvider(sts.NewFromConfig(cfg), access.RoleARN, func(o *stscreds.AssumeRoleOptions) {
			o.RoleSessionName = "provider-netclaim"
			if access.ExternalID != "" {
				o.ExternalID = &access.ExternalID
			}
		}))
	}

	if r.sessions == nil {
		r.sessions = map[sessionKey]*session{}
	}
	r.sessions[key] = &session{
		access: access, credentials: cfg.Credentials, ec2: ec2.NewFromConfig(cfg), sts: sts.NewFromConfig(cfg),
	}
	return r.sessions[key], nil
}
