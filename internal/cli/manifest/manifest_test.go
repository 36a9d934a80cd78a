package manifest

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	"github.com/netclaim/netclaim/internal/object"
)

func read(tb testing.TB, text string) []Document {
	tb.Helper()
	docs, err := Read("f", strings.NewReader(text))
	if err != nil {
		tb.Fatal(err)
	}
	return docs
}

func TestSpellingsReadAlike(t *testing.T) {
	const plain = "kind: A\nspec:\n  path: a/b 🙂\n  count: 3\n"
	const asJSON = `{"kind": "A", "spec": {"path": "a\/b \ud83d\ude42", "count": 3}}`
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	for reason, text := range map[string]string{
		"Windows line ends":              strings.ReplaceAll(plain, "\n", "\r\n"),
		"a byte order mark":              "\ufeff" + plain,
		"PowerShell's UTF-16":            utf16,
		"comments and empty documents":   "# a\n---\n---\n" + plain + "# b\n---\n",
		"JSON with its own escapes":      asJSON,
		"JSON after a byte order mark":   "\ufeff" + asJSON,
		"flow style, which is not JSON":  "{kind: A, spec: {path: a/b 🙂, count: 3}}",
		"a list":                         `{"kind": "List", "items": [` + asJSON + `]}`,
		"a merge that is overridden":     "kind: A\nspec:\n  count: 3\n  <<: {path: a/b 🙂, count: 4}\n",
		"JSON documents between markers": `{"kind": "A", "spec": {"path": "a/b 🙂", "count": 3}}` + "\n---\n",
	} {
		t.Run(reason, func(t *testing.T) {
			var got []map[string]any
			for _, d := range read(t, text) {
				got = append(got, d.Struct().AsMap())
			}
			want := []map[string]any{{"kind": "A", "spec": map[string]any{"path": "a/b 🙂", "count": 3.0}}}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("-want +got\n%s", diff)
			}
		})
	}
}

var awkward = []string{
	"on", "No", "y", "true", "0123", "089", "0x1F", "0o17", "1e3", "1_000", "1.0", "12:30", "2024-01-02", "~", "null", "", "=", "<b>", "a #b", "Zoë",
}

func TestScalarsMeanWhatTheyDoToKubectl(t *testing.T) {
	for _, word := range awkward {
		for _, text := range []string{"v: " + word, "v: '" + word + "'"} {
			var want map[string]any
			if err := yaml.Unmarshal([]byte(text), &want); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, read(t, text)[0].Struct().AsMap()); diff != "" {
				t.Errorf("%s: -kubectl +ours\n%s", text, diff)
			}
		}
	}
}

func TestTextIsWrittenAsText(t *testing.T) {
	for _, word := range append(awkward, "<<", "a\nb", " a ", "\x1b[0m", "- a", "*a") {
		o := object.Object{}.SetInt("large", 12_000_000).SetExactly(word, word)
		text, err := Marshal([]object.Object{o})
		if err != nil {
			t.Fatal(err)
		}
		var got map[string]any
		if err := yaml.Unmarshal(text, &got); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(o.Struct().AsMap(), got); diff != "" || !bytes.Contains(text, []byte("12000000")) {
			t.Errorf("-written +read back\n%s\n%s", diff, text)
		}
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	bomb := "a0: &a0 [1, 2, 3, 4, 5, 6, 7, 8, 9]\n"
	for i := range 12 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
	}
	for _, c := range []struct{ reason, text, want string }{
		{"a duplicate key", "a: 1\n---\na: 1\nb: 2\na: 3\n", `f:5: document 2: the key "a" is given twice`},
		{"a duplicate key in JSON", `{"a": 1} {"a": 1, "a": 2}`, `f: document 2: is not sound JSON: duplicate map key "a"`},
		{"JSON that breaks off", `{"a": 1} {"a": `, "f: document 2: is not JSON"},
		{"a key that kubectl would respell", "tags:\n  on: x\n", "f:2: document 1: YAML does not read the key on as text"},
		{"a tab", "a:\n\tb: 1\n", "f:2: document 1: is not YAML: found character that cannot start any token; indent with spaces"},
		{"a no-break space", "a: 1\nb:\u00a02\nc: 3\n", "line 2 has a no-break space"},
		{"a template", "name: {{ .Name }}\n", "if this is a template"},
		{"binary data", "\x7fELF\x02\x01\x00", "f: document 1: is not YAML"},
		{"a bare list", "- a\n", "f:1: document 1: is not a Kubernetes object"},
		{"infinity", "a: .inf\n", "JSON cannot hold"},
		{"aliases of aliases", bomb, "aliases stand for more than"},
		{"aliases of a long text", "a: &a " + strings.Repeat("x", 1<<17) + "\nb: [" + strings.Repeat("*a,", 200) + "]\n", "aliases stand for more than"},
		{"an alias of itself", "a: &a [*a]\n", "holds an alias of itself"},
		{"a huge file", strings.Repeat("x", maxBytes+1), "f: is larger than 32 MiB"},
		{"a dense file", "a: [" + strings.Repeat("1,", maxEntries+1) + "]", "f: has more than 1000000 lines and list entries"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			if _, err := Read("f", strings.NewReader(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

func TestProblemsPointAtTheirLine(t *testing.T) {
	d := read(t, `kind: List
items:
- kind: A
- kind: B
  spec:
    tiers:
    - name: a
    - name: b
      tags:
        example.com/key: x
`)[1]
	for path, line := range map[string]int{"spec.tiers[1].tags[example.com/key]": 10, "spec.tiers[0].type": 7, "spec.tiers[5]": 6, "spec.region": 5, "input": 4} {
		if got, want := d.Problem(path+": bad").Error(), fmt.Sprintf("f:%d: document 1, item 2: %s: bad", line, path); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTyposAreToldFromUnrelatedKinds(t *testing.T) {
	for header, want := range map[string]string{
		"apiVersion: aws.netclaim.dev/v1alpha1, kind: Network":             "network",
		"apiVersion: aws.netclaim.dev/v1alpha1, kind: Networks":            "typo",
		"apiVersion: aws.netcliam.dev/v1alpha1, kind: NetworkClaim":        "typo",
		"apiVersion: netclaim.dev/v1alpha1, kind: NetworkClaim":            "typo",
		"apiversion: aws.netclaim.dev/v1alpha1, kind: NetworkClaim":        "typo",
		"apiVersion: netclaim.dev/v1alpha1, kind: AddressPool":             "unrelated",
		"apiVersion: m.netclaim.dev/v1alpha1, kind: AddressLease":          "unrelated",
		"apiVersion: fn.netclaim.dev/v1alpha1, kind: Input":                "unrelated",
		"apiVersion: compute.gcp.upbound.io/v1beta1, kind: Network":        "unrelated",
		"apiVersion: kustomize.config.k8s.io/v1beta1, kind: Kustomization": "unrelated",
	} {
		networks, err := Networks(read(t, "{"+header+", metadata: {name: a}, spec: {region: eu-west-1}}"))
		got := "unrelated"
		if err != nil {
			got = "typo"
		} else if len(networks) > 0 {
			got = "network"
		}
		if got != want {
			t.Errorf("%s: taken for a %s, want %s: %v", header, got, want, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("apiVersion: aws.netclaim.dev/v1alpha1\nkind: Network\nmetadata: &m {name: a}\nspec: {<<: *m}\n")
	f.Add(`{"kind": "List", "items": [1, {"kind": "List", "items": []}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		docs, err := Read("file", strings.NewReader(text))
		if err == nil {
			_, err = Networks(docs)
		}
		if err != nil && !strings.HasPrefix(err.Error(), "file:") {
			t.Errorf("%v does not name the file", err)
		}
	})
}
