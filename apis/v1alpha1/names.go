package v1alpha1

import "strings"

const maxName = 32

// NameFrom makes a Name of any text, such as the name of a security group in AWS. It may be empty.
func NameFrom(text string) Name {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	name := strings.Join(words, "-")
	return strings.TrimRight(name[:min(len(name), maxName)], "-")
}
