package opponent

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
)

// threadNiceness undoes the kernel's way of reporting it, which is 20 minus the niceness.
func threadNiceness() int {
	priority, _ := syscall.Getpriority(syscall.PRIO_PROCESS, syscall.Gettid())
	return 20 - priority
}

func TestGiveWayLowersNoThreadButItsOwn(t *testing.T) {
	usual := threadNiceness()
	for range 50 {
		var inside int
		GiveWay(func() { inside = threadNiceness() })
		if after := threadNiceness(); inside < niceness || after != usual {
			t.Fatalf("niceness %d before, %d inside, %d after", usual, inside, after)
		}
	}
}

func TestGiveWayHandsOnAPanic(t *testing.T) {
	defer func() {
		if fault := fmt.Sprint(recover()); !strings.HasPrefix(fault, "out of cheese") {
			t.Errorf("recovered %q", fault)
		}
	}()
	GiveWay(func() { panic("out of cheese") })
}
