package modeltest

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
)

// dice make every random choice of a sequence, so that its seed plays it again.
type dice struct{ *rand.Rand }

func newDice(seed int) dice { return dice{rand.New(rand.NewPCG(uint64(seed), 0))} }

func (d dice) chance(percent int) bool { return d.IntN(100) < percent }

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

func shuffle[T any](d dice, list []T) {
	d.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

// some picks at least one, in any order.
func some[T any](d dice, from ...T) []T {
	from = slices.Clone(from)
	shuffle(d, from)
	return from[:1+d.IntN(len(from))]
}

// toggle removes the item of this one's name, or else adds this one anywhere.
func toggle[T any](d dice, list []T, item T, name func(T) string) []T {
	if i := slices.IndexFunc(list, func(other T) bool { return name(other) == name(item) }); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return slices.Insert(list, d.IntN(len(list)+1), item)
}

// put removes or replaces the item of this one's name, or else adds this one.
func put[T any](d dice, list []T, item T, name func(T) string) []T {
	toggled := toggle(d, list, item, name)
	if len(toggled) < len(list) && d.chance(50) {
		return append(toggled, item)
	}
	return toggled
}

func without[T any](list []T, unwanted func(T) bool) []T { return slices.DeleteFunc(list, unwanted) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func asJSON(v any) string { return string(must(json.Marshal(v))) }

func deepCopy[T any](v *T) *T {
	out := new(T)
	return must(out, json.Unmarshal([]byte(asJSON(v)), out))
}
