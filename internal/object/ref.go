package object

import "strings"

// A Ref names an object.
type Ref struct{ APIVersion, Kind, Namespace, Name string }

// RefTo names o.
func RefTo(o Object) Ref {
	return Ref{o.Text("apiVersion"), o.Text("kind"), o.Namespace(), o.Name()}
}

// String names the object in a message.
func (r Ref) String() string {
	return r.Kind + " " + strings.TrimPrefix(r.Namespace+"/"+r.Name, "/")
}
