package pool

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/netip"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

const (
	// annotationHeld carries a pool's memo.
	annotationHeld = "netclaim.dev/held"

	// restoreWindow is how long a restored pool waits for its allocations.
	restoreWindow = 24 * time.Hour

	// maxMemoRanges keeps a memo within half of what all annotations may take.
	maxMemoRanges = 4000
)

// A memo is a pool's own copy of what it has granted. It matters only when the
// pool is restored before its leases and allocations: nothing else could then
// keep a new lease off their ranges.
type memo struct {
	// UID is the pool's. Any other shows that the pool has been restored.
	UID types.UID `json:"uid"`
	// Ranges maps each range to a digest of its holder, or to nothing if orphaned.
	Ranges map[netip.Prefix]string `json:"ranges"`
}

func (h holder) digest() string {
	sum := sha256.Sum256([]byte(h.namespace + "/" + h.name))
	return hex.EncodeToString(sum[:6])
}

// awaited returns the part of a restored pool's memo that has no allocation yet.
func (p *pool) awaited(all allocations, now time.Time) memo {
	var m memo
	err := json.Unmarshal([]byte(p.Annotations[annotationHeld]), &m)
	if err != nil || m.UID == p.UID || now.Sub(p.CreationTimestamp.Time) > restoreWindow {
		return memo{}
	}
	for block := range m.Ranges {
		if !block.IsValid() || block != block.Masked() || all.cover(block) {
			delete(m.Ranges, block)
		}
	}
	return m
}

// memo returns the annotation that the pool should carry, or nothing.
func (p *pool) memo(all allocations, now time.Time) (string, error) {
	m := p.awaited(all, now)
	if len(m.Ranges) == 0 {
		m = memo{UID: p.UID, Ranges: map[netip.Prefix]string{}}
	}
	for _, a := range all {
		switch {
		case a.Spec.Pool != p.Name:
		case !a.Spec.Orphaned:
			m.Ranges[a.block] = a.holder().digest()
		// An orphan may have the same range as a living network, whose digest stays.
		case m.Ranges[a.block] == "":
			m.Ranges[a.block] = ""
		}
	}
	if len(m.Ranges) == 0 || len(m.Ranges) > maxMemoRanges {
		return "", nil
	}
	text, err := json.Marshal(m)
	return string(text), err
}
