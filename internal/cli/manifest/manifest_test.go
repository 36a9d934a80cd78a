package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	k8syaml "k8s.io/apimachinery/pkg/util/yaml"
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
		"a merge that is overridden":     "kind: A\nspec:\n  <<: {path: a/b 🙂, count: 4}\n  count: 3\n",
		"JSON documents between markers": `{"kind": "A", "spec": {"path": "a/b 🙂", "count": 3}}` + "\n---\n",
		"an end marker":                  plain + "...\n# a\n",
		"JSON before a comment":          asJSON + "\n# a\n",
		"one line that fills a buffer":   asJSON + strings.Repeat(" ", 4096-len(asJSON)),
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

func TestFilesMeanWhatTheyDoToKubectl(t *testing.T) {
	for reason, text := range map[string]string{
		"keys that are not text":    "tags: {on: a, 0123: b, 1.50: c}\n",
		"a merge after its own key": "count: 3\n<<: {count: 4}\n",
		"a list of merges":          "a: &a {k: 1}\nb: &b {k: 2}\nc: {<<: [*a, *b]}\n",
		"a quoted merge key":        "'<<': text\n",
		"a stream of JSON":          `{"a": 1}{"a": 2}` + "\n" + `{"a": 3}`,
		"YAML after JSON":           `{"a": 1}` + "\n---\na: 2\n",
	} {
		t.Run(reason, func(t *testing.T) {
			var want, got []map[string]any
			for kubectl := k8syaml.NewYAMLOrJSONDecoder(strings.NewReader(text), 4096); ; {
				var o map[string]any
				if err := kubectl.Decode(&o); errors.Is(err, io.EOF) {
					break
				} else if err != nil {
					t.Fatal(err)
				}
				want = append(want, o)
			}
			for _, d := range read(t, text) {
				got = append(got, d.Struct().AsMap())
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("-kubectl +ours\n%s", diff)
			}
		})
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
	longAliases := "a: &a " + strings.Repeat("x", 1<<17) + "\nb: [" + strings.Repeat("*a,", 8) + "]\n"
	for _, c := range []struct{ reason, text, want string }{
		{"a duplicate key", "a: 1\n---\na: 1\nb: 2\na: 3\n", `f:5: document 2: the key "a" is given twice`},
		{"a duplicate key in JSON", `{"a": 1} {"a": 1, "a": 2}`, `f: document 2: is not valid JSON: duplicate map key "a"`},
		{"JSON that breaks off", `{"a": 1} {"a": `, "f:1: document 2: is not JSON"},
		{"a duplicate key beside a merge", "<<: {a: 1}\na: 2\nb: 1\nb: 2\n", `f:4: document 1: the key "b" is given twice`},
		{"a duplicate key in flow style", "{a: 1, a: 2}", `f:1: document 1: the key "a" is given twice`},
		{"two spellings of one key", "a: 1\n---\non: 1\nyes: 2\n", "f:4: document 2: is not YAML: key true already set"},
		{"a line left of the first", "  a: 1\nb: 2\n", "f:1: document 1: is followed by text that kubectl would ignore"},
		{"text after an end marker", "a: 1\n...\nb: 2\n", "text that kubectl would ignore"},
		{"documents with bare carriage returns", "a: 1\r---\rb: 2\r", "text that kubectl would ignore"},
		{"a Markdown fence", "```yaml\na: 1\n```\n", "remove the ``` lines"},
		{"a null key", "tags:\n  null: x\n", "f:2: document 1: YAML does not read the key null as text"},
		{"text after a marker", "a: 1\n---\nb: 1\n--- c: 1\nd: 1\n", "f:4: document 2: has text after ---"},
		{"a tab in a later document", "a: 1\n---\na:\n\tb: 1\n", "f:4: document 2: is not YAML"},
		{"a tab", "a:\n\tb: 1\n", "f:2: document 1: is not YAML: found character that cannot start any token; indent with spaces"},
		{"a no-break space", "a: 1\nb:\u00a02\nc: 3\n", "line 2 has a no-break space"},
		{"a template", "name: {{ .Name }}\n", "if this is a template"},
		{"binary data", "\x7fELF\x02\x01\x00", "f: document 1: is not YAML"},
		{"a bare list", "- a\n", "f:1: document 1: is not a Kubernetes object"},
		{"infinity", "a: .inf\n", "JSON cannot hold"},
		{"aliases of aliases", bomb, "aliases stand for more than"},
		{"aliases of a long text", "a: &a " + strings.Repeat("x", 1<<17) + "\nb: [" + strings.Repeat("*a,", 200) + "]\n", "aliases stand for more than"},
		{"an alias of itself", "a: &a [*a]\n", "holds an alias of itself"},
		{"aliases spread over documents", strings.Repeat(longAliases+"---\n", 20), "aliases stand for more than"},
		{"aliases after JSON", "{}\n" + bomb, "aliases stand for more than"},
		{"deep YAML", "a: " + strings.Repeat("[", 101) + strings.Repeat("]", 101), "f:1: document 1: is nested more than 100 deep"},
		{"deep JSON", strings.Repeat(`{"a":`, 101) + "1" + strings.Repeat("}", 101), "is nested more than 100 deep"},
		{"endless nesting", "a: " + strings.Repeat("[", 1<<20), "exceeded max depth"},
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

func TestProblemAtCountsLinesFromTheTopOfTheFile(t *testing.T) {
	const text = "# a\n---\n---\nkind: A\n--- # b\n\nkind: B\nspec:\n  zones:\n  - a\n  - b\n"
	for _, lineEnd := range []string{"\n", "\r\n"} {
		d := read(t, strings.ReplaceAll(text, "\n", lineEnd))[1]
		for path, line := range map[string]int{"": 7, "spec.region": 8, "spec.zones[1]": 11} {
			// The message looks like a path, which must not count.
			got := d.ProblemAt(path, "spec.zones: bad").Error()
			if want := fmt.Sprintf("f:%d: document 2: spec.zones: bad", line); got != want {
				t.Errorf("%q: got %q, want %q", path, got, want)
			}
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

func TestControlCharactersAreWrittenEscaped(t *testing.T) {
	text, err := MarshalInOrder(map[string]string{"tag": "a\u009b[31m\x7f\u0085b"})
	if want := `tag: "a\x9B[31m\x7F\Nb"` + "\n"; err != nil || string(text) != want {
		t.Errorf("got %q and %v, want %q", text, err, want)
	}
}
