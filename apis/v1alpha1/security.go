package v1alpha1

// A SecurityGroup is a security group and its rules.
type SecurityGroup struct {
	// Up to 32 lower-case letters, digits and hyphens.
	Name Name `json:"name"`

	// The group's description in AWS. Immutable.
	// +kubebuilder:validation:MaxLength=255
	Description string `json:"description,omitempty"`

	// Inbound rules. By default no inbound traffic is allowed.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	Ingress []Rule `json:"ingress,omitempty"`

	// Outbound rules. If you leave this out, all outbound traffic is allowed. An empty list allows none.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	Egress []Rule `json:"egress,omitzero"`
}

// Traffic is a protocol and its ports.
type Traffic struct {
	// tcp (the default), udp, icmp, icmpv6, all, or a protocol number in quotes.
	// +kubebuilder:validation:MaxLength=8
	Protocol string `json:"protocol,omitempty"`

	// The first port, or the ICMP type.
	// +kubebuilder:validation:Minimum=-1
	// +kubebuilder:validation:Maximum=65535
	FromPort *int `json:"fromPort,omitempty"`

	// The last port (the default is fromPort), or the ICMP code.
	// +kubebuilder:validation:Minimum=-1
	// +kubebuilder:validation:Maximum=65535
	ToPort *int `json:"toPort,omitempty"`
}

// A NodeRule allows some traffic.
type NodeRule struct {
	Traffic `json:",inline"`

	// The rule's description in AWS.
	// +kubebuilder:validation:MaxLength=255
	Description string `json:"description,omitempty"`
}

// A Rule allows some traffic from, or to, some peers.
type Rule struct {
	NodeRule `json:",inline"`

	// Address ranges.
	// +listType=set
	// +kubebuilder:validation:MaxItems=100
	CIDRBlocks []CIDR `json:"cidrBlocks,omitempty"`

	// Names of security groups in this network, which can include the group that has this rule.
	// +listType=set
	// +kubebuilder:validation:MaxItems=34
	SecurityGroups []Name `json:"securityGroups,omitempty"`

	// IDs of security groups that are not part of this network.
	// +listType=set
	// +kubebuilder:validation:MaxItems=16
	SecurityGroupIDs []ID `json:"securityGroupIds,omitempty"`

	// Prefix lists.
	// +listType=set
	// +kubebuilder:validation:MaxItems=16
	PrefixListIDs []ID `json:"prefixListIds,omitempty"`
}

// CNI says what nodes may send each other.
type CNI struct {
	// AmazonVPC (the default) allows everything. Calico, Cilium and Flannel allow
	// that plugin's ports and the kubelet's. None allows only ingressRules.
	// +kubebuilder:validation:Enum=AmazonVPC;Calico;Cilium;Flannel;None
	Preset string `json:"preset,omitempty"`

	// More traffic to allow between nodes.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=50
	IngressRules []NodeRule `json:"ingressRules,omitempty"`
}

// A NetworkACL filters the traffic of some tiers. What no rule allows is denied,
// replies included.
type NetworkACL struct {
	// Up to 32 lower-case letters, digits and hyphens.
	Name Name `json:"name"`

	// The tiers and subnets that the ACL applies to. The default is the tier or subnet with the same name as the ACL.
	// +listType=set
	// +kubebuilder:validation:MaxItems=80
	Tiers []Name `json:"tiers,omitempty"`

	// Inbound rules. Traffic that no rule allows is denied, including replies.
	// +listType=map
	// +listMapKey=ruleNumber
	// +kubebuilder:validation:MaxItems=40
	Ingress []ACLRule `json:"ingress,omitempty"`

	// Outbound rules. Traffic that no rule allows is denied, including replies.
	// +listType=map
	// +listMapKey=ruleNumber
	// +kubebuilder:validation:MaxItems=40
	Egress []ACLRule `json:"egress,omitempty"`
}

// DefaultNetworkACL has all the rules of the VPC's default ACL. What no rule allows is denied,
// replies included.
type DefaultNetworkACL struct {
	// Inbound rules. Traffic that no rule allows is denied, including replies.
	// +listType=map
	// +listMapKey=ruleNumber
	// +kubebuilder:validation:MaxItems=40
	Ingress []ACLRule `json:"ingress,omitempty"`

	// Outbound rules. Traffic that no rule allows is denied, including replies.
	// +listType=map
	// +listMapKey=ruleNumber
	// +kubebuilder:validation:MaxItems=40
	Egress []ACLRule `json:"egress,omitempty"`

	// Allows one edit to both remove and add rules while subnets use the ACL. The provider removes rules first, so
	// traffic is dropped for a moment.
	AcceptInterruption bool `json:"acceptInterruption,omitempty"`
}

// An ACLRule allows or denies some traffic.
type ACLRule struct {
	Traffic `json:",inline"`

	// The rule's number in AWS. The matching rule with the lowest number applies.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=32766
	RuleNumber int `json:"ruleNumber"`

	// Allow (the default) or Deny.
	// +kubebuilder:validation:Enum=Allow;Deny
	Action string `json:"action,omitempty"`

	// The source range of an inbound rule, or the destination range of an outbound rule.
	CIDRBlock CIDR `json:"cidrBlock"`
}
