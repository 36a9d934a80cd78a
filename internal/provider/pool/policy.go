package pool

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/netclaim/netclaim/apis/provider/facts"
	"github.com/netclaim/netclaim/apis/provider/v1alpha1"
	"github.com/netclaim/netclaim/internal/glob"
	"github.com/netclaim/netclaim/internal/network/cidr"
)

// A refusal says why a lease has no range. Its message reaches a tenant, so it
// never names another tenant.
type refusal struct{ reason, message string }

func refuse(reason, format string, args ...any) *refusal {
	return &refusal{reason, fmt.Sprintf(format, args...)}
}

// A pool is an AddressPool with its ranges parsed.
type pool struct {
	*v1alpha1.AddressPool
	blocks, exclusions []netip.Prefix
	sizes              facts.PrefixLengths
	// invalid, when set, stops the pool from leasing: to pass over a mistyped
	// exclusion would hand out a range that is in use.
	invalid error
}

func parsePool(o *v1alpha1.AddressPool) *pool {
	p := &pool{AddressPool: o, sizes: o.Spec.PrefixLength.OrDefaults()}
	if p.blocks, p.invalid = parseRanges("spec.cidrBlocks", o.Spec.CIDRBlocks); p.invalid == nil {
		p.exclusions, p.invalid = parseRanges("spec.exclusions", o.Spec.Exclusions)
	}
	return p
}

func parseRanges(field string, ranges []string) ([]netip.Prefix, error) {
	parsed := make([]netip.Prefix, len(ranges))
	for i, r := range ranges {
		var err error
		if parsed[i], err = cidr.Parse(r); err != nil {
			return nil, fmt.Errorf("%s: %q %w", field, r, err)
		}
	}
	return parsed, nil
}

// space returns the pool's addresses less its exclusions.
func (p *pool) space() *cidr.Space {
	s := cidr.NewSpace(p.blocks...)
	for _, e := range p.exclusions {
		s.Reserve(e)
	}
	return s
}

// admitNamespace checks a tenant's right to one more range. The platform,
// which has no namespace, always has it.
func (p *pool) admitNamespace(namespace string, all allocations) *refusal {
	if namespace == "" {
		return nil
	}
	if !glob.Any(p.Spec.Namespaces, namespace) {
		return refuse(facts.ReasonNamespaceNotAllowed,
			"AddressPool %s does not serve the namespace %s. Use another pool or a range outside this one, or ask the platform team to add the namespace to the pool's spec.namespaces.",
			p.Name, namespace)
	}
	total, orphaned := all.count(p.Name, namespace)
	if limit := p.Spec.MaxLeasesPerNamespace; limit != nil && total >= *limit {
		return refuse(facts.ReasonLimitReached,
			"The namespace %s has reached its limit in AddressPool %s: it holds %d of %d ranges, %d of them for orphaned networks. Delete a network, or ask the platform team to release an orphaned range or raise the pool's spec.maxLeasesPerNamespace.",
			namespace, p.Name, total, *limit, orphaned)
	}
	return nil
}

func (p *pool) admitSize(bits int) *refusal {
	if bits < int(p.sizes.Min) || bits > int(p.sizes.Max) {
		return refuse(facts.ReasonSizeNotAllowed,
			"AddressPool %s does not lease a /%d. Ask for a prefix length from %d to %d.", p.Name, bits, p.sizes.Min, p.sizes.Max)
	}
	return nil
}

// admitRange checks an exact range against the pool's own definition.
func (p *pool) admitRange(block netip.Prefix) *refusal {
	outside := cidr.NewSpace(block)
	for _, b := range p.blocks {
		outside.Reserve(b)
	}
	if len(outside.Free()) > 0 {
		return refuse(facts.ReasonRangeOutsidePool,
			"%s does not lie wholly in AddressPool %s (%s). Choose a range that is wholly inside the pool or wholly outside it.",
			block, p.Name, strings.Join(p.Spec.CIDRBlocks, ", "))
	}
	if e, ok := cidr.Overlapping(p.exclusions, block); ok {
		return refuse(facts.ReasonRangeExcluded,
			"%s overlaps %s, which AddressPool %s excludes. Choose another range, or let the pool choose with spec.addressPool.", block, e, p.Name)
	}
	return p.admitSize(block.Bits())
}

// full explains that no gap in free is large enough.
func (p *pool) full(bits int, free *cidr.Space) *refusal {
	fix := "Ask"
	if largest, ok := largestGap(free); ok && largest <= int(p.sizes.Max) {
		fix = fmt.Sprintf("Ask for a prefix length of %d or more, or ask", largest)
	}
	return refuse(facts.ReasonPoolFull,
		"AddressPool %s has no free /%d. %s the platform team to add a range to the pool or release an orphaned one.", p.Name, bits, fix)
}

// largestGap returns the prefix length of the largest free range.
func largestGap(s *cidr.Space) (int, bool) {
	free := s.Free()
	if len(free) == 0 {
		return 0, false
	}
	return slices.MinFunc(free, func(a, b netip.Prefix) int { return a.Bits() - b.Bits() }).Bits(), true
}
