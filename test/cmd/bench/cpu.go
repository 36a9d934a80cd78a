package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/netclaim/netclaim/test/controlplane"
	"github.com/netclaim/netclaim/test/tools"
)

// Linux counts a process's time in hundredths of a second.
const clockTick = 10 * time.Millisecond

var profiled = []tools.Program{
	tools.APIServer, tools.Etcd, tools.ControllerManager, controlplane.Crossplane, controlplane.ProviderAWS, tools.Moto, controlplane.Function, controlplane.Provider,
}

// A profile is the processor time that each program of the plane has used.
type profile map[tools.Program]time.Duration

func (b *bench) profile() profile {
	p := profile{}
	for _, program := range profiled {
		pid := b.plane.PID(program)
		if program == tools.Moto {
			pid = b.plane.AWS.PID()
		}
		// A program that is not running has used none.
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		_, afterName, _ := strings.Cut(string(stat), ") ")
		const userTime, systemTime = 11, 12
		if fields := strings.Fields(afterName); len(fields) > systemTime {
			user, _ := strconv.Atoi(fields[userTime])
			system, _ := strconv.Atoi(fields[systemTime])
			p[program] = time.Duration(user+system) * clockTick
		}
	}
	return p
}

// since says how much time all have used, and the share of each.
func (p profile) since(before profile) string {
	var total time.Duration
	for program, used := range p {
		total += used - before[program]
	}
	var shares []string
	for _, program := range profiled {
		shares = append(shares, fmt.Sprintf("%s %.0f%%", program, 100*ratio(p[program]-before[program], total)))
	}
	return brief(total) + ": " + strings.Join(shares, ", ")
}
