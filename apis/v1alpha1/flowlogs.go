package v1alpha1

// FlowLogs says where traffic records go.
type FlowLogs struct {
	// The ARN of an S3 bucket (with a folder, if you like), a CloudWatch log group or a Firehose stream.
	// Without it netclaim makes a log group, and a role that can write only there.
	// +kubebuilder:validation:MaxLength=1024
	DestinationARN string `json:"destinationArn,omitempty"`

	// The ARN of the role that writes to your own log group.
	// +kubebuilder:validation:MaxLength=1024
	RoleARN string `json:"roleArn,omitempty"`

	// How many days to keep records in the log group that netclaim creates. By default they never expire.
	// +kubebuilder:validation:Enum=1;3;5;7;14;30;60;90;120;150;180;365;400;545;731;1096;1827;2192;2557;2922;3288;3653
	RetentionDays int `json:"retentionDays,omitempty"`

	// Which traffic to record. The default is All.
	// +kubebuilder:validation:Enum=All;Accept;Reject
	TrafficType string `json:"trafficType,omitempty"`

	// The fields of a record, such as "${srcaddr} ${dstaddr}". The default is AWS's.
	// +kubebuilder:validation:MaxLength=2048
	Format string `json:"format,omitempty"`

	// The longest time, in seconds, that one record covers: 60 or 600 (the default).
	// +kubebuilder:validation:Enum=60;600
	MaxAggregationInterval int `json:"maxAggregationInterval,omitempty"`

	// The format of the files in a bucket: PlainText (the default) or Parquet.
	// +kubebuilder:validation:Enum=PlainText;Parquet
	FileFormat string `json:"fileFormat,omitempty"`

	// Use Hive-compatible prefixes in the S3 bucket.
	HiveCompatiblePartitions bool `json:"hiveCompatiblePartitions,omitempty"`

	// Partition the logs in the S3 bucket by hour instead of by day.
	PerHourPartition bool `json:"perHourPartition,omitempty"`
}
