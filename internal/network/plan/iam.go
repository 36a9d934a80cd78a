package plan

// A PolicyDocument is an IAM policy. Its JSON form is AWS's.
type PolicyDocument struct {
	Version   string
	Statement []Statement
}

// A Statement allows something.
type Statement struct {
	Effect    string
	Principal *Principal `json:",omitempty"`
	// Action is one name, or a list of several. AWS rewrites a list of one.
	Action    any
	Resource  string     `json:",omitempty"`
	Condition *Condition `json:",omitempty"`
}

// A Principal is the service that may assume a role.
type Principal struct{ Service string }

// A Condition maps the keys of a request to the values that they must have.
type Condition struct{ StringEquals, ArnLike map[string]string }

func newPolicy(allowed Statement) PolicyDocument {
	allowed.Effect = "Allow"
	return PolicyDocument{Version: "2012-10-17", Statement: []Statement{allowed}}
}
