package survey

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/netclaim/netclaim/apis/provider/facts"
)

// writesAfter takes a survey after a wait, and reports whether it was written.
func (b *bench) writesAfter(wait time.Duration) bool {
	version := b.survey.GetResourceVersion()
	b.clock = b.clock.Add(wait - time.Second)
	_, _, _ = b.run() // A failure shows in the write.
	return b.survey.GetResourceVersion() != version
}

func TestTheSameFactsAreWrittenOnlyForTheSecondLookAndToRenewThem(t *testing.T) {
	inBothScopes(t, func(t *testing.T, b *bench) {
		if !b.writesAfter(time.Second) || !b.writesAfter(secondLook) || b.sharedReads > 0 {
			t.Fatal("the first two surveys must be written, and read with calls of their own")
		}
		var minutes []int
		for minute := 1; minute <= 20; minute++ {
			if b.writesAfter(time.Minute) {
				minutes = append(minutes, minute)
			}
		}
		if diff := cmp.Diff([]int{6, 12, 18}, minutes); diff != "" || b.sharedReads != 20 {
			t.Errorf("%d of 20 reads were shared, and the writes were in the minutes: -want +got:\n%s", b.sharedReads, diff)
		}

		b.err = &Error{facts.ReasonThrottled, "slow down"}
		if !b.writesAfter(time.Minute) {
			t.Error("a failure was not written")
		}
		if b.err = nil; !b.writesAfter(time.Minute) || b.sharedReads != 21 {
			t.Error("the survey after a failure must be written, and read with calls of its own")
		}
	})
}

func TestWhatIsNews(t *testing.T) {
	seen := func(free, inFirst, inSecond int32) facts.SurveyObservation {
		return facts.SurveyObservation{
			Subnets:           []facts.Subnet{{ID: "a", FreeAddresses: free, ForeignInterfaces: inFirst}, {ID: "b", ForeignInterfaces: inSecond}},
			ForeignInterfaces: &facts.Interfaces{Count: inFirst + inSecond},
		}
	}
	lostGateway := seen(1024, 40, 1)
	lostGateway.NATGateways = []facts.NATGateway{{State: "deleted"}}
	for name, tc := range map[string]struct {
		before, after facts.SurveyObservation
		news          bool
	}{
		"pods come and go":              {seen(1024, 40, 1), seen(960, 47, 3), false},
		"a count crosses a step":        {seen(1024, 40, 1), seen(1152, 40, 1), false},
		"a subnet fills up":             {seen(1024, 40, 1), seen(832, 90, 1), true},
		"one of the last few addresses": {seen(7, 40, 1), seen(6, 41, 1), true},
		"a subnet is emptied":           {seen(1024, 40, 1), seen(1024, 40, 0), true},
		"a subnet is first used":        {seen(1024, 40, 0), seen(1024, 40, 1), true},
		"one of a few interfaces goes":  {seen(1024, 3, 1), seen(1024, 2, 1), true},
		"a gateway goes":                {seen(1024, 40, 1), lostGateway, true},
	} {
		t.Run(name, func(t *testing.T) {
			inBothScopes(t, func(t *testing.T, b *bench) {
				b.obs = tc.before
				b.writesAfter(time.Second)
				b.writesAfter(secondLook)
				if b.obs = tc.after; b.writesAfter(time.Minute) != tc.news {
					t.Errorf("want written: %t", tc.news)
				}
			})
		})
	}
}
