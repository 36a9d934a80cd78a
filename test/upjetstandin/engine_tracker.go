package upjetstandin

import (
	"sync"
	"sync/atomic"

	"github.com/netclaim/netclaim/test/upjetstandin/terraform"
)

// A tracker is upjet's memory of one object. A restart loses it.
type tracker struct {
	request request
	// due says that a poll has yet to find the resource as its spec says.
	due atomic.Bool

	// mu is held for the whole of a reconcile, and not while an operation runs.
	mu sync.Mutex
	memory
}

type memory struct {
	// state is nil until the resource has been seen, and again once it is gone.
	state terraform.Values
	// running says that an operation is under way in the background.
	running bool
	// unrecorded says that a resource has been created, and that its object does not yet have its ID anywhere.
	unrecorded bool
	deleted    bool
	// failure is the error of the last operation.
	failure error
}

// forget reports whether it could.
func (t *tracker) forget() bool {
	if t.running || t.unrecorded {
		return false
	}
	t.memory = memory{}
	return true
}
