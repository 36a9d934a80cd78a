package plan

import (
	"crypto/sha256"
	"fmt"
	"slices"
)

// flowLog gives a log for a new destination a key of its own, so that it is there before the old one goes.
// AWS refuses a second log for the same destination, so any other change replaces the log under its key.
func (p *planner) flowLog() {
	log := p.Spec.FlowLog
	if log == nil {
		return
	}
	key, logs := string(KindFlowLog), p.Observed.OfKind(KindFlowLog)
	own := KindFlowLog.Key(fmt.Sprintf("%.4x", sha256.Sum256([]byte(log.Destination))))
	// A log whose object is missing has no Name.
	same := slices.IndexFunc(logs, func(e *ObservedResource) bool {
		return e.Key == own || e.Name == log.Destination || e.Name == "" && len(logs) == 1
	})
	switch {
	case same >= 0:
		key = logs[same].Key
	case len(logs) > 0:
		key = own
	}
	p.add(key, *log, VPCKey).serving(AnySubnet)
}
