package modeltest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"

	api "github.com/netclaim/netclaim/apis/v1alpha1"
	"github.com/netclaim/netclaim/internal/object"
)

// oddTexts mean something in some field, and so lead further than noise does.
var oddTexts = []string{
	"", " ", "/", "~", "true", "True", "False", "null", "{}", "[]", `{"spec":{}}`, "vpc", "subnet/", "subnet/private/euw1-az1", "Public", "Orphan",
	"0.0.0.0/0", "10.0.0.0/8", "10.0.0.1/32", "10.0.0.0/28", "::/0", "2001:db8::/127", "::ffff:10.0.0.0/112", "eu-west-1b", "euw1-az9", "us-east-1", "9999-12-31T23:59:59Z",
}

// A spot is a field or an item, somewhere in an object.
type spot struct {
	path   string
	value  *structpb.Value
	set    func(*structpb.Value)
	remove func()
}

func spots(path string, v *structpb.Value) []spot {
	var out []spot
	fields, list := v.GetStructValue().GetFields(), v.GetListValue()
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		s := spot{path + "." + name, fields[name], func(to *structpb.Value) { fields[name] = to }, func() { delete(fields, name) }}
		out = append(append(out, s), spots(s.path, s.value)...)
	}
	for i, item := range list.GetValues() {
		s := spot{fmt.Sprintf("%s[%d]", path, i), item, func(to *structpb.Value) { list.Values[i] = to }, func() { list.Values = slices.Delete(list.Values, i, i+1) }}
		out = append(append(out, s), spots(s.path, s.value)...)
	}
	return out
}

// damage removes one spot of an object or gives it another value, and says what it did.
func damage(o object.Object, where uint32, how uint8, text string) string {
	all := spots("", o.Value())
	if len(all) == 0 {
		return "nothing"
	}
	s := all[int(where)%len(all)]
	old := s.value.GetStringValue()
	values := []any{
		nil, true, -1, 0, 1e18, 0.5, text, text, text, old + text, string([]rune(old)[:len([]rune(old))/2]),
		[]any{}, []any{nil}, []any{text}, []any{s.value.AsInterface(), s.value.AsInterface()}, map[string]any{}, map[string]any{text: nil},
		all[int(where/7)%len(all)].value.AsInterface(),
	}
	// A missing field is the likeliest damage of all.
	i := int(how) % (len(values) + 6)
	if i >= len(values) {
		s.remove()
		return s.path + " removed"
	}
	s.set(must(structpb.NewValue(values[i])))
	return fmt.Sprintf("%s = %.80s", s.path, asJSON(values[i]))
}

const (
	woundSize = 6
	maxWounds = 8
)

// wound damages a request as a script says, all but the spec, and says what it did.
func wound(req *fnv1.RunFunctionRequest, script []byte, text string) []string {
	var done []string
	for w := range slices.Chunk(script[:min(len(script)/woundSize, maxWounds)*woundSize], woundSize) {
		which, where, how := int(w[1]), uint32(w[2])<<16|uint32(w[3])<<8|uint32(w[4]), w[5]
		composed, composite := req.GetObserved().GetResources(), object.From(req.GetObserved().GetComposite().GetResource())
		keys := slices.Sorted(maps.Keys(composed))
		key := keys[which%len(keys)]
		switch part := w[0] % 16; {
		case part == 0:
			delete(composed, key)
			done = append(done, key+" is missing")
		case part <= 3:
			done = append(done, "record"+damageRecord(object.From(composed["vpc"].GetResource()), where, how, text))
		case part <= 5:
			rest := object.Object{"metadata": composite.Ensure("metadata").Value(), "status": composite.Ensure("status").Value()}
			done = append(done, "composite"+damage(rest, where, how, text))
			composite.SetObject("metadata", rest.Get("metadata")).SetObject("status", rest.Get("status"))
		case part == 6:
			required := object.Object{}
			for name, found := range req.GetRequiredResources() {
				for i, item := range found.GetItems() {
					required.SetObject(fmt.Sprint(name, i), object.From(item.GetResource()))
				}
			}
			done = append(done, "required"+damage(required, where, how, text))
		default:
			// Most decisions hang on the VPC, the subnets and the gateways.
			if vital := without(keys, func(k string) bool { return !slices.Contains([]string{"vpc", "sub", "nat"}, k[:3]) }); part <= 10 && len(vital) > 0 {
				key = vital[which%len(vital)]
			}
			done = append(done, key+damage(object.From(composed[key].GetResource()), where, how, text))
		}
	}
	return done
}

// damageRecord keeps the record JSON. Where it damages the last accepted spec, the composite's own still stands.
func damageRecord(vpc object.Object, where uint32, how uint8, text string) string {
	const annotation = api.Group + "/record"
	var fields map[string]any
	if json.Unmarshal([]byte(vpc.Annotation(annotation)), &fields) != nil {
		return " is not there"
	}
	record := object.From(must(structpb.NewStruct(fields)))
	done := damage(record, where, how, text)
	vpc.Get("metadata", "annotations").Set(annotation, asJSON(record.Struct().AsMap()))
	return done
}
