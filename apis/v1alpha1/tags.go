package v1alpha1

// Tags that netclaim puts on the AWS resources that it builds.
const (
	TagNetwork  = Group + "/network"
	TagResource = Group + "/resource"
	TagName     = "Name"
)

// Tags by which clusters and their controllers find subnets and security groups.
const (
	TagRoleELB       = "kubernetes.io/role/elb"
	TagRoleInternal  = "kubernetes.io/role/internal-elb"
	TagRoleCNI       = "kubernetes.io/role/cni"
	TagClusterPrefix = "kubernetes.io/cluster/"
	TagKarpenter     = "karpenter.sh/discovery"
)
