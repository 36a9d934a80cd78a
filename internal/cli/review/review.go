// Package review writes plan's reports as a comment for a pull request. Users' text appears only in code blocks,
// where Markdown, HTML and mentions mean nothing.
package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/internal/cli/manifest"
	"github.com/netclaim/netclaim/internal/cli/preview"
)

const (
	heading = "## netclaim plan\n\n"
	// GitHub takes a comment of 65,536 characters. These keep one within that, whatever the networks are.
	maxBytes, maxBlockBytes, maxRows = 60_000, 12_000, 100
)

// A harm is the worst that happens to a network. The worst comes first.
type harm int

const (
	deleted harm = iota
	cuts
	refused
	changed
	created
)

// An entry is a network that changes.
type entry struct {
	preview.Report
	harm    harm
	outcome string
	cents   int
}

func newEntry(r preview.Report) entry {
	e, edit := entry{Report: r}, cmp.Or(r.Edit, &preview.Edit{Creates: true})
	e.cents = edit.MonthlyCents
	switch {
	case len(r.Problems) > 0:
		e.harm, e.outcome = refused, "**refused**"
	case r.Uncompared:
		e.harm, e.outcome = cuts, "**not compared**, since the earlier version is refused"
	case edit.Deletes && edit.Count(preview.Remove) > 0:
		e.harm, e.outcome = deleted, "**deleted**, with "+preview.Plural(edit.Count(preview.Remove), "resource")
	case edit.Deletes:
		e.harm, e.outcome = changed, "no longer managed; nothing is deleted in AWS"
	case r.Existing != nil:
		e.harm, e.outcome = changed, "reads an existing VPC"
	case r.Layout == nil:
		e.harm, e.outcome = changed, "cannot be planned yet"
	case edit.Creates && r.Layout.Adopts != "":
		e.harm, e.outcome = created, "takes over a running VPC"
	case edit.Creates:
		e.harm, e.outcome = created, "new, with "+preview.Plural(r.Layout.Resources, "resource")
		e.cents = preview.MonthlyCents(r.Layout.Billed)
	default:
		e.harm, e.outcome = describeEdit(edit)
	}
	if len(r.Warnings) > 0 {
		e.outcome += ", " + preview.Plural(len(r.Warnings), "warning")
	}
	return e
}

func describeEdit(e *preview.Edit) (harm, string) {
	worst, parts := changed, []string{}
	if len(e.Changes) == 0 {
		return worst, "edited, with no change in AWS"
	}
	if e.ChangesDeletionPolicy() {
		worst, parts = cuts, append(parts, "**another deletion policy**")
	}
	if len(e.Breaks) > 0 {
		worst, parts = cuts, append(parts, "**"+preview.Plural(len(e.Breaks), "egress break")+"**")
	}
	for _, action := range []preview.Action{preview.Remove, preview.Replace, preview.Orphan, preview.Update, preview.Add} {
		switch n := e.Count(action); {
		case n == 0:
		case action == preview.Remove || action == preview.Replace:
			worst, parts = cuts, append(parts, fmt.Sprintf("**%d to %s**", n, action))
		default:
			parts = append(parts, fmt.Sprintf("%d to %s", n, action))
		}
	}
	return worst, strings.Join(parts, ", ")
}

// Write returns the comment. It names only the networks that change.
func Write(reports []preview.Report) []byte {
	var entries []entry
	for _, r := range reports {
		if !r.Unchanged {
			entries = append(entries, newEntry(r))
		}
	}
	if len(entries) == 0 {
		return fmt.Appendf(nil, "%sNo network changes (%d checked).\n", heading, len(reports))
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.harm, b.harm) })
	out := summary(entries, len(reports))
	for i, e := range entries {
		section := e.section()
		if len(out)+len(section) > maxBytes {
			return fmt.Appendf(nil, "%s\nThere is no room here for the details of %s. Run `netclaim plan` to see them.\n", out, preview.Plural(len(entries)-i, "more network"))
		}
		out += section
	}
	return []byte(out)
}

// Failure returns the comment for files that cannot be read.
func Failure(err error) []byte {
	return []byte(heading + "**The files cannot be read, so nothing was checked.**\n" + block(err.Error()))
}

func summary(entries []entry, all int) string {
	var rows strings.Builder
	total := 0
	for i, e := range entries {
		if total += e.cents; i < maxRows {
			fmt.Fprintf(&rows, "| %s | %s | %s |\n", e.name(), e.outcome, dollars(e.cents))
		}
	}
	if more := len(entries) - maxRows; more > 0 {
		fmt.Fprintf(&rows, "| %d more | | |\n", more)
	}
	return fmt.Sprintf("%sNetworks that change: %d of %d. The change in the fixed monthly cost is %s, at %s.\n\n"+
		"| Network | What happens | Monthly cost |\n|---|---|--:|\n%s", heading, len(entries), all, dollars(total), preview.Prices, rows.String())
}

// name is safe in a table and a code span, since Kubernetes allows only letters, digits, hyphens and dots in one.
func (e entry) name() string { return fmt.Sprintf("`%.130s`", e.FullName()) }

func (e entry) section() string {
	var text strings.Builder
	for _, problem := range e.Problems {
		text.WriteString(problem + "\n")
	}
	for _, warning := range e.Warnings {
		text.WriteString("warning: " + manifest.Printable(warning) + "\n")
	}
	if layout := e.Report; e.Edit == nil || e.Edit.Creates {
		layout.Edit = nil
		text.WriteString("\n" + string(layout.Table()))
	} else {
		text.Write(e.Edit.Table())
	}
	return fmt.Sprintf("\n### %s %s\n%s", e.Kind, e.name(), block(text.String()))
}

// block fences text with more backticks than it has in a row.
func block(text string) string {
	if text = strings.Trim(text, "\n"); text == "" {
		return ""
	}
	if len(text) > maxBlockBytes {
		text = strings.ToValidUTF8(text[:maxBlockBytes], "") + "\n(cut short; run netclaim plan to see the rest)"
	}
	longest := 0
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		longest = max(longest, len(run))
	}
	fence := strings.Repeat("`", max(3, longest+1))
	return "\n" + fence + "text\n" + text + "\n" + fence + "\n"
}

// dollars is in a code span, since GitHub reads what lies between two dollar signs as mathematics.
func dollars(cents int) string {
	sign := "+"
	switch {
	case cents == 0:
		return "none"
	case cents < 0:
		sign, cents = "-", -cents
	}
	return fmt.Sprintf("`%s$%s.%02d`", sign, preview.Number(cents/100), cents%100)
}
