package v1alpha1

// A ClusterType is a way of making Kubernetes clusters.
// +kubebuilder:validation:Enum=EKS;ROSA;CAPA;KOps
type ClusterType string

// Cluster types.
const (
	EKS  ClusterType = "EKS"
	ROSA ClusterType = "ROSA"
	CAPA ClusterType = "CAPA"
	KOps ClusterType = "KOps"
)

// Cluster describes the network's consumer.
type Cluster struct {
	// The type of cluster. netclaim checks that the network suits it, adds the tags that it needs, and publishes the
	// fields that it needs in the status.
	Type ClusterType `json:"type,omitempty"`

	// The clusters' names, for the kubernetes.io/cluster/NAME tags.
	// +listType=set
	// +kubebuilder:validation:MaxItems=16
	// +kubebuilder:validation:items:MaxLength=100
	Names []string `json:"names,omitempty"`

	// The range of another network, such as a hub, whose VPC endpoints this cluster uses. netclaim then checks that
	// nodes can reach that range.
	SharedEndpointsCIDRBlock CIDR `json:"sharedEndpointsCidrBlock,omitempty"`

	// The cluster's ranges for pods and services, if they differ from the defaults for its type. The VPC's ranges must
	// not overlap them.
	// +listType=set
	// +kubebuilder:validation:MaxItems=8
	InternalCIDRBlocks []CIDR `json:"internalCidrBlocks,omitempty"`
}
