package spec

import (
	"cmp"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/network/zone"
)

var (
	bucketARN   = regexp.MustCompile(`^arn:[a-z-]+:s3:::[^/]+(/.*)?$`)
	logGroupARN = regexp.MustCompile(`^arn:[a-z-]+:logs:[a-z0-9-]+:[0-9]{12}:log-group:.+$`)
	streamARN   = regexp.MustCompile(`^arn:[a-z-]+:firehose:[a-z0-9-]+:[0-9]{12}:deliverystream/.+$`)
	roleARN     = regexp.MustCompile(`^arn:[a-z-]+:iam::[0-9]{12}:role/.+$`)
	logFormat   = regexp.MustCompile(`^\s*(\$\{[a-z0-9-]+\}\s*)+$`)
)

// DefaultLogFormat is AWS's. It is written out so that removing a format is a visible change.
const DefaultLogFormat = "${version} ${account-id} ${interface-id} ${srcaddr} ${dstaddr} ${srcport} ${dstport} " +
	"${protocol} ${packets} ${bytes} ${start} ${end} ${action} ${log-status}"

// DefaultLogInterval is AWS's, in seconds.
const DefaultLogInterval = 600

func (p *parser) flowLog() {
	in, path := p.in.FlowLogs, Root.Child("flowLogs")
	if in == nil {
		return
	}
	log := &FlowLog{
		DestinationType: p.logDestination(in, path), Destination: strings.TrimSuffix(in.DestinationARN, ":*"), Role: in.RoleARN,
		Traffic: strings.ToUpper(cmp.Or(in.TrafficType, "All")), Format: cmp.Or(in.Format, DefaultLogFormat),
		Interval: cmp.Or(in.MaxAggregationInterval, DefaultLogInterval), RetentionDays: in.RetentionDays,
		Files: LogFiles{Parquet: in.FileFormat == "Parquet", Hive: in.HiveCompatiblePartitions, Hourly: in.PerHourPartition},
	}
	if log.Files != (LogFiles{}) && log.DestinationType != "s3" {
		p.forbid(path, "fileFormat and the partitions are only for a bucket; remove them, or name a bucket in destinationArn")
	}
	if in.RetentionDays != 0 && in.DestinationARN != "" {
		p.forbid(path.Child("retentionDays"), "is only for the log group that netclaim makes; remove it, and set it on your own destination")
	}
	if !logFormat.MatchString(log.Format) {
		p.doubt("log format", path.Child("format"), in.Format, `must be fields separated by spaces, like "${srcaddr} ${dstaddr}"`)
	}
	p.checkPartition(in.DestinationARN, path.Child("destinationArn"))
	p.checkPartition(in.RoleARN, path.Child("roleArn"))
	p.out.FlowLog = log
}

// logDestination returns AWS's word for the sort of destination.
func (p *parser) logDestination(in *api.FlowLogs, path *field.Path) string {
	withoutRole := func(destinationType, because string) string {
		if in.RoleARN != "" {
			p.forbid(path.Child("roleArn"), "cannot be used %s; remove it", because)
		}
		return destinationType
	}
	const logGroup = "cloud-watch-logs"
	const needsRole = "spec.flowLogs.destinationArn is a log group, which needs the ARN of a role that may write to it"
	switch {
	case in.DestinationARN == "":
		return withoutRole(logGroup, "without spec.flowLogs.destinationArn, since netclaim then makes the role")
	case bucketARN.MatchString(in.DestinationARN):
		return withoutRole("s3", "when spec.flowLogs.destinationArn is a bucket")
	case streamARN.MatchString(in.DestinationARN):
		return withoutRole("kinesis-data-firehose", "when spec.flowLogs.destinationArn is a Firehose stream")
	case !logGroupARN.MatchString(in.DestinationARN):
		p.invalid(path.Child("destinationArn"), in.DestinationARN,
			"must be the ARN of a CloudWatch log group, a Firehose stream or a bucket, like arn:%s:s3:::logs", zone.Partition(p.in.Region))
	case in.RoleARN == "":
		p.require(path.Child("roleArn"), needsRole)
	case !roleARN.MatchString(in.RoleARN):
		p.invalid(path.Child("roleArn"), in.RoleARN, needsRole)
	}
	return logGroup
}

func (p *parser) checkPartition(arn string, path *field.Path) {
	own := zone.Partition(p.in.Region)
	if parts := strings.SplitN(arn, ":", 3); len(parts) == 3 && parts[0] == "arn" && parts[1] != own {
		p.doubt("partition", path, arn, "is in the partition %s, and %s is in %s; use an ARN like arn:%[3]s:%s", parts[1], p.in.Region, own, parts[2])
	}
}
