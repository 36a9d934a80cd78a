package awsread

import "testing"

func TestFreeAddressesAreRoundedDownByLessThanAnEighth(t *testing.T) {
	distinct := map[int32]bool{}
	for count := range int32(1 << 16) {
		got := coarse(count)
		if got > count || count < 16 && got != count || count > 0 && 8*(count-got) >= count {
			t.Fatalf("%d became %d", count, got)
		}
		distinct[got] = true
	}
	if len(distinct) != 112 {
		t.Errorf("a /16 goes through %d values, want 112", len(distinct))
	}
}
