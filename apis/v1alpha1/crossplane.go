package v1alpha1

// A CrossplaneField is a field that Crossplane adds to the spec of a claim or a composite.
type CrossplaneField struct {
	Name string
	// OnClaim, OnComposite and OnNetwork say which of NetworkClaim, XNetwork and Network have it.
	OnClaim, OnComposite, OnNetwork bool
}

// CrossplaneFields lists the fields of a spec that do not describe the network.
var CrossplaneFields = []CrossplaneField{
	{Name: "claimRef", OnComposite: true},
	{Name: "compositeDeletePolicy", OnClaim: true},
	{Name: "compositionRef", OnClaim: true, OnComposite: true},
	{Name: "compositionRevisionRef", OnClaim: true, OnComposite: true},
	{Name: "compositionRevisionSelector", OnClaim: true, OnComposite: true},
	{Name: "compositionSelector", OnClaim: true, OnComposite: true},
	{Name: "compositionUpdatePolicy", OnClaim: true, OnComposite: true},
	{Name: "crossplane", OnNetwork: true},
	{Name: "publishConnectionDetailsTo", OnClaim: true, OnComposite: true},
	{Name: "resourceRef", OnClaim: true},
	{Name: "resourceRefs", OnComposite: true},
}

// FieldSecretRef names the connection Secret. Crossplane does not copy it from a claim to its composite.
const FieldSecretRef = "writeConnectionSecretToRef"

// IsCrossplaneField reports whether a field of a spec is one of CrossplaneFields.
func IsCrossplaneField(name string) bool {
	for _, f := range CrossplaneFields {
		if f.Name == name {
			return true
		}
	}
	return false
}
