package service

import "strings"

// A partition names some services after its own domain, and the rest as the commercial regions do.
type partition struct {
	prefix   string
	services []string
}

const (
	everywhere = "ecr.api ecr.dkr execute-api "
	isolated   = everywhere + "application-autoscaling autoscaling ebs ec2 elasticfilesystem elasticfilesystem-fips " +
		"sagemaker.api sagemaker.runtime sns sqs workspaces "
)

// partitions follows the tables of the AWS CDK, which AWS makes from `aws ec2 describe-vpc-endpoint-services`.
var partitions = map[string]partition{
	"aws":        {prefix: usualPrefix},
	"aws-us-gov": {prefix: usualPrefix},
	"aws-cn": {"cn.com.amazonaws", strings.Fields(everywhere + `account application-autoscaling appmesh-envoy-management athena
		autoscaling awsconnector backup batch cassandra cloudcontrolapi cloudformation codedeploy-commands-secure databrew dms ebs ec2
		eks elasticache elasticbeanstalk elasticfilesystem elasticfilesystem-fips emr-containers fsx imagebuilder iot.data
		iotsitewise.api iotsitewise.data kinesis-streams lambda license-manager monitoring polly rds redshift redshift-data s3
		sagemaker.api sagemaker.featurestore-runtime sagemaker.runtime securityhub servicecatalog sms sqs states sts sync-states
		synthetics transcribe transcribestreaming transfer workspaces xray`)},
	"aws-eusc":  {"eu.amazonaws", strings.Fields(everywhere + "securityhub")},
	"aws-iso":   {"gov.ic.c2s", strings.Fields(isolated + "athena comprehend textract textract-fips transcribe")},
	"aws-iso-b": {"gov.sgov.sc2s", strings.Fields(isolated)},
	"aws-iso-e": {"uk.adc-e.cloud", strings.Fields(everywhere + "ebs")},
	"aws-iso-f": {"gov.ic.hci.csp", strings.Fields(everywhere + "ebs")},
}

// global services have no region in their names.
var global = []string{"iam", "route53", "s3-global.accesspoint"}

// wellKnown are the services that networks for clusters most often name. AWS has hundreds more.
var wellKnown = strings.Fields(`aps-workspaces autoscaling bedrock-runtime cloudformation cloudtrail dynamodb ec2messages ecr.api
	ecr.dkr ecs-agent ecs-telemetry eks-auth elasticache elasticfilesystem elasticloadbalancing email-smtp events execute-api
	guardduty-data kinesis-firehose kinesis-streams lambda monitoring s3express secretsmanager ssmmessages`)
