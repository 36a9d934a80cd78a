package modeltest

import "testing"

func TestOperator(t *testing.T) {
	wanted := []string{overConsumer, overInterface, overPause, rivalServed, breakSeen, endsReady, endsDeleted}
	for _, a := range actions {
		wanted = append(wanted, a.name)
	}
	playAll(t, startIncident, wanted, scaled(*sequences)/50)
}

func startIncident(seed int) (r *run, play func()) {
	n := newIncident(seed)
	return n.run, n.play
}
