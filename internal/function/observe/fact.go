package observe

// Presence says whether a fact is there.
type Presence int

// The zero value is Pending, so that a fact which nobody has looked up is never taken for absent.
const (
	// Pending means that Crossplane has not said.
	Pending Presence = iota
	// Absent means that Crossplane has looked, and there is no such thing.
	Absent
	// Known means that the fact has a value.
	Known
)

// A Fact is something that the function learns from Crossplane. Its Value is zero unless it is Known.
type Fact[T any] struct {
	Presence Presence
	Value    T
}

// Is returns a known fact.
func Is[T any](value T) Fact[T] { return Fact[T]{Known, value} }

// None returns an absent fact.
func None[T any]() Fact[T] { return Fact[T]{Presence: Absent} }

// Known reports whether the fact has a value.
func (f Fact[T]) Known() bool { return f.Presence == Known }

// Absent reports whether there is certainly no such thing.
func (f Fact[T]) Absent() bool { return f.Presence == Absent }

// convert reads a known fact's value as another type.
func convert[From, To any](f Fact[From], read func(From) To) Fact[To] {
	if !f.Known() {
		return Fact[To]{Presence: f.Presence}
	}
	return Is(read(f.Value))
}
